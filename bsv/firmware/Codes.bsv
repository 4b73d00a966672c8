// What the firmware and the hardware agree on. model/tercel/signer/ explains each name.
// Generated from sw/firmware by its generate.py. Do not edit.
package Codes;

typedef enum {
   DoFill = 32,
   DoStore = 33,
   DoPeek = 34,
   DoMatch = 35,
   DoQuotient = 36,
   DoRoot = 37,
   DoInvert = 38,
   DoSeed = 39,
   DoSample2 = 40,
   DoSample4 = 41,
   DoSample8 = 42,
   DoRestore = 43,
   DoSave = 44,
   DoClear = 45,
   DoAbsorb = 46,
   DoPad = 47,
   DoSqueeze = 48,
   DoPoint = 49,
   DoDistance = 50,
   DoUnpack = 51,
   DoDecompress = 52,
   DoPack = 53,
   DoCompress = 54,
   DoMeasure = 55,
   DoJudge = 56,
   DoPlus = 64,
   DoMinus = 65,
   DoShiftLeft = 66,
   DoShiftRight = 67,
   DoMask = 68,
   DoJumpIfBelow = 72,
   DoJumpUnlessBelow = 73,
   DoJumpIfEqual = 74,
   DoJumpUnlessEqual = 75,
   DoCall = 76,
   DoReturn = 77,
   DoFinish = 78
} Opcode deriving (Bits, Eq);

typedef enum {
   RegZero = 0,
   RegOperation = 1,
   RegLogn = 2,
   RegRepeats = 3,
   RegDst = 4,
   RegA = 5,
   RegB = 6,
   RegWords = 7,
   RegKey = 8,
   RegNode = 9,
   RegLevel = 10,
   RegCount = 11,
   RegX = 12,
   RegY = 13,
   RegPool = 14,
   RegMessage = 15
} Register deriving (Bits, Eq);

typedef enum {
   Malformed = 0,
   Exact = 1,
   Padded = 2
} Decoding deriving (Bits, Eq);

typedef enum {
   Short = 0,
   Long = 1,
   Wild = 2
} Length deriving (Bits, Eq);

typedef 16 RegisterCount;
typedef 28 NormBits;
typedef 12 OffsetBits;

function Bool reports(Opcode opcode) =
   opcode == DoPeek
   || opcode == DoMatch
   || opcode == DoUnpack
   || opcode == DoDecompress
   || opcode == DoPack
   || opcode == DoCompress
   || opcode == DoJudge;

Bit#(6) addEntropyCode   = 47;
Bit#(6) loadKeyCode      = 48;
Bit#(6) firstCodeOnBytes = 47;

Integer headerBytes     = 1;
Integer signaturePrefix = 41;
Integer normBound512    = 34034726;
Integer normBound1024   = 70265242;

typedef 39 ConstantCount;

Bit#(64) constants[39] = {
   'h0000000000000000,  // 0.0
   'h3ff1dd380644568b,  // 1.1165085072329102
   'h3ff21d2edcad8626,  // 1.1321247692325271
   'h3ff25c46e1aa7c7a,  // 1.1475285353733669
   'h3ff2b95c574afb25,  // 1.170254078853483
   'h3ff314abc7fe22b6,  // 1.1925466358390344
   'h3ff36e4e3475d7c3,  // 1.214430050776614
   'h3ff3c65a66a1c224,  // 1.235926056771981
   'h3ff41ce5358cb3a0,  // 1.2570545284063215
   'h3ff47201bf1f7a75,  // 1.2778336969128337
   'h3ff4c5c19990c764,  // 1.298280334344292
   'hbf1554e39097a782,  // -8.137358613394092e-05
   'h3f1554e39097a782,  // 8.137358613394092e-05
   'h3ff4000000000000,  // 1.25
   'h3fe8000000000000,  // 0.75
   'h40c8008000000000,  // 12289.0
   'h40f8c7b000000000,  // 101499.0
   'h41097a5800000000,  // 208715.0
   'h411a2d0800000000,  // 428866.0
   'h412b391000000000,  // 892040.0
   'h413c451900000000,  // 1852697.0
   'h414d512380000000,  // 3842631.0
   'h415e5d2dc0000000,  // 7959735.0
   'h416f693820000000,  // 16468417.0
   'h41803aa138000000,  // 34034727.0
   'h4190c0a66c000000,  // 70265243.0
   'h3ff0000000000000,  // 1.0
   'h3f7c48eb7e24169a,  // 0.006905479329594089
   'h3f7be50a548caed9,  // 0.006810226776717798
   'h3f7b852ee09e762c,  // 0.006718810191072271
   'h3f7afc5ed3cada36,  // 0.006588335437007367
   'h3f7a7b3b0976b3ed,  // 0.00646517812076029
   'h3f7a011282ca9c98,  // 0.0063486788828079
   'h3f798d49ce5f2736,  // 0.006238258652908437
   'h3f791f57c56ed9ee,  // 0.006133406502093026
   'h3f78b6c2de64c7ca,  // 0.006033669668157724
   'h3f78531ef6311ae3,  // 0.005938645309533116
   'h40b8000000000000,  // 6144.0
   'h42b0101010101010   // 17661175009296.062
};

endpackage
