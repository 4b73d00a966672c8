// The sequencer's program, and the codes in it.
// Generated from model/tercel/signer by tools/program.py. Do not edit.
package Program;

typedef enum {
   DoFill = 32,
   DoQuotient = 33,
   DoRoot = 34,
   DoInvert = 35,
   DoSeed = 36,
   DoSampleRe = 37,
   DoSampleIm = 38,
   DoPeek = 39,
   DoRestore = 40,
   DoSave = 41,
   DoAbsorb = 42,
   DoPad = 43,
   DoSqueeze = 44,
   DoPoint = 45,
   DoPlus = 48,
   DoMinus = 49,
   DoShiftLeft = 50,
   DoShiftRight = 51,
   DoMask = 52,
   DoJumpIfBelow = 56,
   DoJumpUnlessBelow = 57,
   DoJumpIfEqual = 58,
   DoJumpUnlessEqual = 59,
   DoCall = 60,
   DoReturn = 61,
   DoFinish = 62
} Opcode deriving (Bits, Eq);

typedef enum {
   RegZero,
   RegOperation,
   RegLogn,
   RegRepeats,
   RegDst,
   RegA,
   RegB,
   RegWords,
   RegKey,
   RegNode,
   RegLevel,
   RegCount,
   RegX,
   RegY
} Register deriving (Bits, Eq);

typedef 14 RegisterCount;
typedef 12 StackDepth;
typedef 615 InstructionCount;
typedef 41 ConstantCount;

Integer hostWords = 11776;

Bit#(64) constants[41] = {
   'h3ff4000000000000,  // 1.25
   'h3fe8000000000000,  // 0.75
   'h40c8008000000000,  // 12289.0
   'h40b8000000000000,  // 6144.0
   'h3ff0000000000000,  // 1.0
   'h3f1554e39097a782,  // 8.137358613394092e-05
   'h0000000000000000,  // 0.0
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
   'h42b0101010101010,  // 17661175009296.062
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
   'h3fe6a09e667f3bcd,  // 0.7071067811865476
   'h3fd6a09e667f3bcd,  // 0.3535533905932738
   'hbf1554e39097a782   // -8.137358613394092e-05
};

Bit#(75) instructions[615] = {
   // main
   'h3b00003100000000500,  //   0 jump_unless_equal 3, OPERATION, 5
   'h3c00016000000000000,  //   1 call 22, 0, 0
   'h3e00000000000000000,  //   2 finish 0, 0, 0
   'h39000201ffe00000f00,  //   3 jump_unless_below 32, OPERATION-32, 15
   'h3c1ffe6000000000000,  //   4 call OPERATION-26, 0, 0
   'h3a00015000000000000,  //   5 jump_if_equal 21, 0, 0
   'h3a00021000000000000,  //   6 jump_if_equal 33, 0, 0
   'h3a00021000000000000,  //   7 jump_if_equal 33, 0, 0
   'h3a00021000000000000,  //   8 jump_if_equal 33, 0, 0
   'h3a00021000000000000,  //   9 jump_if_equal 33, 0, 0
   'h3a00021000000000000,  //  10 jump_if_equal 33, 0, 0
   'h3a00021000000000000,  //  11 jump_if_equal 33, 0, 0
   'h3a00059000000000000,  //  12 jump_if_equal 89, 0, 0
   'h3a00068000000000000,  //  13 jump_if_equal 104, 0, 0
   'h3a0006f000000000000,  //  14 jump_if_equal 111, 0, 0
   'h3a0007e000000000000,  //  15 jump_if_equal 126, 0, 0
   'h3a0008e000000000000,  //  16 jump_if_equal 142, 0, 0
   'h3a000c1000000000000,  //  17 jump_if_equal 193, 0, 0
   'h3a00116000000000000,  //  18 jump_if_equal 278, 0, 0
   'h3a0011a000000000000,  //  19 jump_if_equal 282, 0, 0
   'h3a0011d000000000000,  //  20 jump_if_equal 285, 0, 0
   'h3e00000000000000000,  //  21 finish 0, 0, 0
   // zeroize
   'h2002e00000000000005,  //  22 fill 11776, 0, 0 logn 5
   'h2000024000010000001,  //  23 fill 36, 1, 0 logn 1
   'h280000002e000000000,  //  24 restore 0, 11776, 0
   'h240000002e000000000,  //  25 seed 0, 11776, 0
   'h250002a02e000002400,  //  26 sample_re 42, 11776, 36
   'h2102e0002e0002e0001,  //  27 quotient 11776, 11776, 11776 logn 1
   'h27c000002e000000000,  //  28 peek X, 11776, 0
   'h3080000000000000000,  //  29 plus KEY, 0, 0
   'h0500000000000000000,  //  30 zeroize 0, 0, 0
   'h3d00000000000000000,  //  31 return 0, 0, 0
   // unknown_operation
   'h3e00000000010000000,  //  32 finish 0, 1, 0
   // command
   'h3c00139000000000000,  //  33 call 313, 0, 0
   'h32c0000300012ffff00,  //  34 shift_left X, REPEATS+1, LOGN-1
   'h3b00025100000002100,  //  35 jump_unless_equal 37, OPERATION, 33
   'h3060000500000000000,  //  36 plus B, A, 0
   'h34d0000400007ffff00,  //  37 mask Y, DST, WORDS-1
   'h3b0013cd00000000000,  //  38 jump_unless_equal 316, Y, 0
   'h390013c4000002e0100,  //  39 jump_unless_below 316, DST, 11777
   'h30d000040000c000000,  //  40 plus Y, DST, X
   'h390013cd000002e0100,  //  41 jump_unless_below 316, Y, 11777
   'h34d0000500007ffff00,  //  42 mask Y, A, WORDS-1
   'h3b0013cd00000000000,  //  43 jump_unless_equal 316, Y, 0
   'h390013c5000002e0100,  //  44 jump_unless_below 316, A, 11777
   'h30d000050000c000000,  //  45 plus Y, A, X
   'h390013cd000002e0100,  //  46 jump_unless_below 316, Y, 11777
   'h34d0000600007ffff00,  //  47 mask Y, B, WORDS-1
   'h3b0013cd00000000000,  //  48 jump_unless_equal 316, Y, 0
   'h390013c6000002e0100,  //  49 jump_unless_below 316, B, 11777
   'h30d000060000c000000,  //  50 plus Y, B, X
   'h390013cd000002e0100,  //  51 jump_unless_below 316, Y, 11777
   'h3b00041100000002500,  //  52 jump_unless_equal 65, OPERATION, 37
   'h30d000040000c000000,  //  53 plus Y, DST, X
   'h390003950000d000000,  //  54 jump_unless_below 57, A, Y
   'h30d000050000c000000,  //  55 plus Y, A, X
   'h380013d40000d000000,  //  56 jump_if_below 317, DST, Y
   'h30d000040000c000000,  //  57 plus Y, DST, X
   'h390003d60000d000000,  //  58 jump_unless_below 61, B, Y
   'h30d000060000c000000,  //  59 plus Y, B, X
   'h380013d40000d000000,  //  60 jump_if_below 317, DST, Y
   'h30d000050000c000000,  //  61 plus Y, A, X
   'h390004160000d000000,  //  62 jump_unless_below 65, B, Y
   'h30d000060000c000000,  //  63 plus Y, B, X
   'h380013d50000d000000,  //  64 jump_if_below 317, A, Y
   'h3a00046400005000000,  //  65 jump_if_equal 70, DST, A
   'h30d000040000c000000,  //  66 plus Y, DST, X
   'h390004650000d000000,  //  67 jump_unless_below 70, A, Y
   'h30d000050000c000000,  //  68 plus Y, A, X
   'h380013d40000d000000,  //  69 jump_if_below 317, DST, Y
   'h3a0004b400006000000,  //  70 jump_if_equal 75, DST, B
   'h30d000040000c000000,  //  71 plus Y, DST, X
   'h390004b60000d000000,  //  72 jump_unless_below 75, B, Y
   'h30d000060000c000000,  //  73 plus Y, B, X
   'h380013d40000d000000,  //  74 jump_if_below 317, DST, Y
   'h3c1002d000000000000,  //  75 call OPERATION+45, 0, 0
   'h3a00053000000000000,  //  76 jump_if_equal 83, 0, 0
   'h3a0013e000000000000,  //  77 jump_if_equal 318, 0, 0
   'h3a00140000000000000,  //  78 jump_if_equal 320, 0, 0
   'h3a00142000000000000,  //  79 jump_if_equal 322, 0, 0
   'h3a00147000000000000,  //  80 jump_if_equal 327, 0, 0
   'h3a0014a000000000000,  //  81 jump_if_equal 330, 0, 0
   'h3a0014f000000000000,  //  82 jump_if_equal 335, 0, 0
   'h3040000400007000000,  //  83 plus DST, DST, WORDS
   'h3050000500007000000,  //  84 plus A, A, WORDS
   'h3060000600007000000,  //  85 plus B, B, WORDS
   'h30300003ffff0000000,  //  86 plus REPEATS, REPEATS-1, 0
   'h3b0004b300000ffff00,  //  87 jump_unless_equal 75, REPEATS, -1
   'h3d00000000000000000,  //  88 return 0, 0, 0
   // absorb
   'h3c00157000000000000,  //  89 call 343, 0, 0
   'h390013c4000002e0100,  //  90 jump_unless_below 316, DST, 11777
   'h30d0000400000000d00,  //  91 plus Y, DST, 13
   'h390013cd000002e0100,  //  92 jump_unless_below 316, Y, 11777
   'h390013c5000002e0100,  //  93 jump_unless_below 316, A, 11777
   'h30d000050000c000000,  //  94 plus Y, A, X
   'h390013cd000002e0100,  //  95 jump_unless_below 316, Y, 11777
   'h30d0000400000000d00,  //  96 plus Y, DST, 13
   'h390006450000d000000,  //  97 jump_unless_below 100, A, Y
   'h30d000050000c000000,  //  98 plus Y, A, X
   'h380013d40000d000000,  //  99 jump_if_below 317, DST, Y
   'h2800000400000000000,  // 100 restore 0, DST, 0
   'h2a00000500006000000,  // 101 absorb 0, A, B
   'h2940000000000000000,  // 102 save DST, 0, 0
   'h3d00000000000000000,  // 103 return 0, 0, 0
   // flip
   'h390013c4000002e0100,  // 104 jump_unless_below 316, DST, 11777
   'h30d0000400000000d00,  // 105 plus Y, DST, 13
   'h390013cd000002e0100,  // 106 jump_unless_below 316, Y, 11777
   'h2800000400000000000,  // 107 restore 0, DST, 0
   'h2b00000000000000000,  // 108 pad 0, 0, 0
   'h2940000000000000000,  // 109 save DST, 0, 0
   'h3d00000000000000000,  // 110 return 0, 0, 0
   // squeeze
   'h3c00157000000000000,  // 111 call 343, 0, 0
   'h390013c5000002e0100,  // 112 jump_unless_below 316, A, 11777
   'h30d0000500000000d00,  // 113 plus Y, A, 13
   'h390013cd000002e0100,  // 114 jump_unless_below 316, Y, 11777
   'h390013c4000002e0100,  // 115 jump_unless_below 316, DST, 11777
   'h30d000040000c000000,  // 116 plus Y, DST, X
   'h390013cd000002e0100,  // 117 jump_unless_below 316, Y, 11777
   'h30d0000500000000d00,  // 118 plus Y, A, 13
   'h390007a40000d000000,  // 119 jump_unless_below 122, DST, Y
   'h30d000040000c000000,  // 120 plus Y, DST, X
   'h380013d50000d000000,  // 121 jump_if_below 317, A, Y
   'h2800000500000000000,  // 122 restore 0, A, 0
   'h2c40000000006000000,  // 123 squeeze DST, 0, B
   'h2950000000000000000,  // 124 save A, 0, 0
   'h3d00000000000000000,  // 125 return 0, 0, 0
   // hash_to_point
   'h3c00139000000000000,  // 126 call 313, 0, 0
   'h34d0000400007ffff00,  // 127 mask Y, DST, WORDS-1
   'h3b0013cd00000000000,  // 128 jump_unless_equal 316, Y, 0
   'h390013c5000002e0100,  // 129 jump_unless_below 316, A, 11777
   'h30d0000500000000d00,  // 130 plus Y, A, 13
   'h390013cd000002e0100,  // 131 jump_unless_below 316, Y, 11777
   'h390013c4000002e0100,  // 132 jump_unless_below 316, DST, 11777
   'h30d0000400007000000,  // 133 plus Y, DST, WORDS
   'h390013cd000002e0100,  // 134 jump_unless_below 316, Y, 11777
   'h30d0000500000000d00,  // 135 plus Y, A, 13
   'h390008b40000d000000,  // 136 jump_unless_below 139, DST, Y
   'h30d0000400007000000,  // 137 plus Y, DST, WORDS
   'h380013d50000d000000,  // 138 jump_if_below 317, A, Y
   'h2800000500000000000,  // 139 restore 0, A, 0
   'h2d40000000000000020,  // 140 point DST, 0, 0 logn LOGN
   'h3d00000000000000000,  // 141 return 0, 0, 0
   // complete
   'h3c00139000000000000,  // 142 call 313, 0, 0
   'h2000a00000020000020,  // 143 fill 2560, 2, 0 logn LOGN
   'h2002e00000030000020,  // 144 fill 11776, 3, 0 logn LOGN
   'h1500e00004000000020,  // 145 tofloat 3584, 1024, 0 logn LOGN
   'h0700e0000e0002e0020,  // 146 add 3584, 3584, 11776 logn LOGN
   'h1600e0000e000000020,  // 147 toint 3584, 3584, 0 logn LOGN
   'h1602e0002e000000020,  // 148 toint 11776, 11776, 0 logn LOGN
   'h1300e0000e0002e0020,  // 149 subq 3584, 3584, 11776 logn LOGN
   'h0300e0000e000000020,  // 150 ntt 3584, 3584, 0 logn LOGN
   'h1400c0000e0000e0020,  // 151 mulq 3072, 3584, 3584 logn LOGN
   'h30b00000000c0000000,  // 152 plus COUNT, 12, 0
   'h1400c0000c0000c0020,  // 153 mulq 3072, 3072, 3072 logn LOGN
   'h1400c0000c0000e0020,  // 154 mulq 3072, 3072, 3584 logn LOGN
   'h30b0000bffff0000000,  // 155 plus COUNT, COUNT-1, 0
   'h3b00099b00000000000,  // 156 jump_unless_equal 153, COUNT, 0
   'h1402e0000c0000e0020,  // 157 mulq 11776, 3072, 3584 logn LOGN
   'h0402e0002e000000020,  // 158 intt 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  // 159 tofloat 11776, 11776, 0 logn LOGN
   'h0d02e0002e000000020,  // 160 mulselfadj 11776, 11776, 0 logn LOGN
   'h2000024000040000001,  // 161 fill 36, 4, 0 logn 1
   'h3c0015c000000000000,  // 162 call 348, 0, 0
   'h3b00165c00000000000,  // 163 jump_unless_equal 357, X, 0
   'h2002e00000030000020,  // 164 fill 11776, 3, 0 logn LOGN
   'h1500e00006000000020,  // 165 tofloat 3584, 1536, 0 logn LOGN
   'h0700e0000e0002e0020,  // 166 add 3584, 3584, 11776 logn LOGN
   'h1600e0000e000000020,  // 167 toint 3584, 3584, 0 logn LOGN
   'h1602e0002e000000020,  // 168 toint 11776, 11776, 0 logn LOGN
   'h1300e0000e0002e0020,  // 169 subq 3584, 3584, 11776 logn LOGN
   'h0300e0000e000000020,  // 170 ntt 3584, 3584, 0 logn LOGN
   'h1400c0000c0000e0020,  // 171 mulq 3072, 3072, 3584 logn LOGN
   'h2002e00000030000020,  // 172 fill 11776, 3, 0 logn LOGN
   'h1500e00008000000020,  // 173 tofloat 3584, 2048, 0 logn LOGN
   'h0700e0000e0002e0020,  // 174 add 3584, 3584, 11776 logn LOGN
   'h1600e0000e000000020,  // 175 toint 3584, 3584, 0 logn LOGN
   'h1602e0002e000000020,  // 176 toint 11776, 11776, 0 logn LOGN
   'h1300e0000e0002e0020,  // 177 subq 3584, 3584, 11776 logn LOGN
   'h0300e0000e000000020,  // 178 ntt 3584, 3584, 0 logn LOGN
   'h1400c0000c0000e0020,  // 179 mulq 3072, 3072, 3584 logn LOGN
   'h0400c0000c000000020,  // 180 intt 3072, 3072, 0 logn LOGN
   'h1500c0000c000000020,  // 181 tofloat 3072, 3072, 0 logn LOGN
   'h2000024000050000001,  // 182 fill 36, 5, 0 logn 1
   'h0e02e0000c000002420,  // 183 mulconst 11776, 3072, 36 logn LOGN
   'h1602e0002e000000020,  // 184 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  // 185 tofloat 11776, 11776, 0 logn LOGN
   'h2000024000020000001,  // 186 fill 36, 2, 0 logn 1
   'h0e02e0002e000002420,  // 187 mulconst 11776, 11776, 36 logn LOGN
   'h0800c0000c0002e0020,  // 188 sub 3072, 3072, 11776 logn LOGN
   'h1600a0000c000000020,  // 189 toint 2560, 3072, 0 logn LOGN
   'h305000000a000000000,  // 190 plus A, 2560, 0
   'h3c00166000000000000,  // 191 call 358, 0, 0
   'h3d00000000000000000,  // 192 return 0, 0, 0
   // expand
   'h3c00139000000000000,  // 193 call 313, 0, 0
   'h3080000000000000000,  // 194 plus KEY, 0, 0
   'h3050000006000000000,  // 195 plus A, 1536, 0
   'h3c00166000000000000,  // 196 call 358, 0, 0
   'h1501000006000000020,  // 197 tofloat 4096, 1536, 0 logn LOGN
   'h0101000010000000020,  // 198 fft 4096, 4096, 0 logn LOGN
   'h3050000004000000000,  // 199 plus A, 1024, 0
   'h3c00166000000000000,  // 200 call 358, 0, 0
   'h1501200004000000020,  // 201 tofloat 4608, 1024, 0 logn LOGN
   'h0101200012000000020,  // 202 fft 4608, 4608, 0 logn LOGN
   'h305000000a000000000,  // 203 plus A, 2560, 0
   'h3c00166000000000000,  // 204 call 358, 0, 0
   'h150140000a000000020,  // 205 tofloat 5120, 2560, 0 logn LOGN
   'h0101400014000000020,  // 206 fft 5120, 5120, 0 logn LOGN
   'h3050000008000000000,  // 207 plus A, 2048, 0
   'h3c00166000000000000,  // 208 call 358, 0, 0
   'h1501600008000000020,  // 209 tofloat 5632, 2048, 0 logn LOGN
   'h0101600016000000020,  // 210 fft 5632, 5632, 0 logn LOGN
   'h0901200012000000020,  // 211 neg 4608, 4608, 0 logn LOGN
   'h0901600016000000020,  // 212 neg 5632, 5632, 0 logn LOGN
   'h0b02e00010000160020,  // 213 mul 11776, 4096, 5632 logn LOGN
   'h0b00400012000140020,  // 214 mul 1024, 4608, 5120 logn LOGN
   'h0802e0002e000040020,  // 215 sub 11776, 11776, 1024 logn LOGN
   'h0202e0002e000000020,  // 216 ifft 11776, 11776, 0 logn LOGN
   'h1602e0002e000000020,  // 217 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  // 218 tofloat 11776, 11776, 0 logn LOGN
   'h2000024000020000001,  // 219 fill 36, 2, 0 logn 1
   'h2000025000060000001,  // 220 fill 37, 6, 0 logn 1
   'h1100029000240002501,  // 221 merge 41, 36, 37 logn 1
   'h0802e0002e000002901,  // 222 sub 11776, 11776, 41 logn 1
   'h0d02e0002e000000020,  // 223 mulselfadj 11776, 11776, 0 logn LOGN
   'h2000024000060000001,  // 224 fill 36, 6, 0 logn 1
   'h3c0015c000000000000,  // 225 call 348, 0, 0
   'h3b00165c00000000000,  // 226 jump_unless_equal 357, X, 0
   'h30a0000200000000000,  // 227 plus LEVEL, LOGN, 0
   'h3290000200000000900,  // 228 shift_left NODE, LOGN, 9
   'h0c00400010000100020,  // 229 muladj 1024, 4096, 4096 logn LOGN
   'h0c02e00012000120020,  // 230 muladj 11776, 4608, 4608 logn LOGN
   'h07004000040002e0020,  // 231 add 1024, 1024, 11776 logn LOGN
   'h0c91800010000140020,  // 232 muladj NODE+6144, 4096, 5120 logn LOGN
   'h0c02e00012000160020,  // 233 muladj 11776, 4608, 5632 logn LOGN
   'h07918009180002e0020,  // 234 add NODE+6144, NODE+6144, 11776 logn LOGN
   'h0c70400014000140020,  // 235 muladj WORDS+1024, 5120, 5120 logn LOGN
   'h0c02e00016000160020,  // 236 muladj 11776, 5632, 5632 logn LOGN
   'h07704007040002e0020,  // 237 add WORDS+1024, WORDS+1024, 11776 logn LOGN
   'h3050000004000000000,  // 238 plus A, 1024, 0
   'h3060000918000000000,  // 239 plus B, NODE+6144, 0
   'h3040000704000000000,  // 240 plus DST, WORDS+1024, 0
   'h3c0014f000000000000,  // 241 call 335, 0, 0
   'h3a00108a00000000100,  // 242 jump_if_equal 264, LEVEL, 1
   'h30900009fe000000000,  // 243 plus NODE, NODE-512, 0
   'h33c000070000afffe00,  // 244 shift_right X, WORDS, LEVEL-2
   'h30b0000c00000000000,  // 245 plus COUNT, X, 0
   'h39000f800040b000000,  // 246 jump_unless_below 248, 64, COUNT
   'h30b0000000400000000,  // 247 plus COUNT, 64, 0
   'h3030000bffff0000000,  // 248 plus REPEATS, COUNT-1, 0
   'h32b0000b0000afffe00,  // 249 shift_left COUNT, COUNT, LEVEL-2
   'h30c0000000000000000,  // 250 plus X, 0, 0
   'h3050000c0000c000000,  // 251 plus A, X, X
   'h306000091800c000000,  // 252 plus B, NODE+6144, X
   'h50c08005040060000a0,  // 253 split X+2048, A+1024, B logn LEVEL batched
   'h30c0000c0000b000000,  // 254 plus X, X, COUNT
   'h3b000fbc00007000000,  // 255 jump_unless_equal 251, X, WORDS
   'h0600400008000000020,  // 256 copy 1024, 2048, 0 logn LOGN
   'h0670400008000000020,  // 257 copy WORDS+1024, 2048, 0 logn LOGN
   'h3050000004000000000,  // 258 plus A, 1024, 0
   'h3060000918000000000,  // 259 plus B, NODE+6144, 0
   'h3040000704000000000,  // 260 plus DST, WORDS+1024, 0
   'h3c0014f000000000000,  // 261 call 335, 0, 0
   'h30a0000affff0000000,  // 262 plus LEVEL, LEVEL-1, 0
   'h3b000f3a00000000100,  // 263 jump_unless_equal 243, LEVEL, 1
   'h30b0000700000000000,  // 264 plus COUNT, WORDS, 0
   'h390010b00040b000000,  // 265 jump_unless_below 267, 64, COUNT
   'h30b0000000400000000,  // 266 plus COUNT, 64, 0
   'h3030000bffff0000000,  // 267 plus REPEATS, COUNT-1, 0
   'h30c0000000000000000,  // 268 plus X, 0, 0
   'h306000070400c000000,  // 269 plus B, WORDS+1024, X
   'h51c1800c04006000001,  // 270 merge X+6144, X+1024, B logn 1 batched
   'h30c0000c0000b000000,  // 271 plus X, X, COUNT
   'h3b0010dc00007000000,  // 272 jump_unless_equal 269, X, WORDS
   'h2201800018000000020,  // 273 root 6144, 6144, 0 logn LOGN
   'h2000024200060000001,  // 274 fill 36, LOGN+6, 0 logn 1
   'h0e01800018000002420,  // 275 mulconst 6144, 6144, 36 logn LOGN
   'h3080000200000000000,  // 276 plus KEY, LOGN, 0
   'h3d00000000000000000,  // 277 return 0, 0, 0
   // sign_tree
   'h3c00139000000000000,  // 278 call 313, 0, 0
   'h3b00165800002000000,  // 279 jump_unless_equal 357, KEY, LOGN
   'h3c00170000000000000,  // 280 call 368, 0, 0
   'h3d00000000000000000,  // 281 return 0, 0, 0
   // sign_dyn
   'h3c000c1000000000000,  // 282 call 193, 0, 0
   'h3c00170000000000000,  // 283 call 368, 0, 0
   'h3d00000000000000000,  // 284 return 0, 0, 0
   // verify
   'h3c00139000000000000,  // 285 call 313, 0, 0
   'h0300e00004000000020,  // 286 ntt 3584, 1024, 0 logn LOGN
   'h2002e00000030000020,  // 287 fill 11776, 3, 0 logn LOGN
   'h1500c0000a000000020,  // 288 tofloat 3072, 2560, 0 logn LOGN
   'h0700c0000c0002e0020,  // 289 add 3072, 3072, 11776 logn LOGN
   'h1600c0000c000000020,  // 290 toint 3072, 3072, 0 logn LOGN
   'h1602e0002e000000020,  // 291 toint 11776, 11776, 0 logn LOGN
   'h1300c0000c0002e0020,  // 292 subq 3072, 3072, 11776 logn LOGN
   'h0300c0000c000000020,  // 293 ntt 3072, 3072, 0 logn LOGN
   'h1400c0000c0000e0020,  // 294 mulq 3072, 3072, 3584 logn LOGN
   'h0400c0000c000000020,  // 295 intt 3072, 3072, 0 logn LOGN
   'h1300c000020000c0020,  // 296 subq 3072, 512, 3072 logn LOGN
   'h1500c0000c000000020,  // 297 tofloat 3072, 3072, 0 logn LOGN
   'h2000024000050000001,  // 298 fill 36, 5, 0 logn 1
   'h0e02e0000c000002420,  // 299 mulconst 11776, 3072, 36 logn LOGN
   'h1602e0002e000000020,  // 300 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  // 301 tofloat 11776, 11776, 0 logn LOGN
   'h2000024000020000001,  // 302 fill 36, 2, 0 logn 1
   'h0e02e0002e000002420,  // 303 mulconst 11776, 11776, 36 logn LOGN
   'h0800c0000c0002e0020,  // 304 sub 3072, 3072, 11776 logn LOGN
   'h1500e0000a000000020,  // 305 tofloat 3584, 2560, 0 logn LOGN
   'h0d00c0000c000000020,  // 306 mulselfadj 3072, 3072, 0 logn LOGN
   'h0d02e0000e000000020,  // 307 mulselfadj 11776, 3584, 0 logn LOGN
   'h0702e0002e0000c0020,  // 308 add 11776, 11776, 3072 logn LOGN
   'h2000024200100000001,  // 309 fill 36, LOGN+16, 0 logn 1
   'h3c0015c000000000000,  // 310 call 348, 0, 0
   'h38001aac00000800000,  // 311 jump_if_below 426, X, 32768
   'h3d00000000000000000,  // 312 return 0, 0, 0
   // take_size
   'h39001ab2ffff0000a00,  // 313 jump_unless_below 427, LOGN-1, 10
   'h3270000000012ffff00,  // 314 shift_left WORDS, 1, LOGN-1
   'h3d00000000000000000,  // 315 return 0, 0, 0
   // bad_address
   'h3e00000000040000000,  // 316 finish 0, 4, 0
   // overlap
   'h3e00000000050000000,  // 317 finish 0, 5, 0
   // quotient
   'h2140000500006000020,  // 318 quotient DST, A, B logn LOGN
   'h3d00000000000000000,  // 319 return 0, 0, 0
   // sqrt
   'h2240000500000000020,  // 320 root DST, A, 0 logn LOGN
   'h3d00000000000000000,  // 321 return 0, 0, 0
   // div
   'h0d02e00600000000020,  // 322 mulselfadj 11776, B, 0 logn LOGN
   'h2302e0002e000000020,  // 323 invert 11776, 11776, 0 logn LOGN
   'h0f02e006000002e0020,  // 324 mulautoadj 11776, B, 11776 logn LOGN
   'h0c400005000002e0020,  // 325 muladj DST, A, 11776 logn LOGN
   'h3d00000000000000000,  // 326 return 0, 0, 0
   // divautoadj
   'h2302e00600000000020,  // 327 invert 11776, B, 0 logn LOGN
   'h0f400005000002e0020,  // 328 mulautoadj DST, A, 11776 logn LOGN
   'h3d00000000000000000,  // 329 return 0, 0, 0
   // invnorm2
   'h0d02e00500000000020,  // 330 mulselfadj 11776, A, 0 logn LOGN
   'h0d40000600000000020,  // 331 mulselfadj DST, B, 0 logn LOGN
   'h074000002e004000020,  // 332 add DST, 11776, DST logn LOGN
   'h2340000400000000020,  // 333 invert DST, DST, 0 logn LOGN
   'h3d00000000000000000,  // 334 return 0, 0, 0
   // ldl
   'h0d02e00500000000020,  // 335 mulselfadj 11776, A, 0 logn LOGN
   'h2302e0002e000000020,  // 336 invert 11776, 11776, 0 logn LOGN
   'h0f02e005000002e0020,  // 337 mulautoadj 11776, A, 11776 logn LOGN
   'h0c02e006000002e0020,  // 338 muladj 11776, B, 11776 logn LOGN
   'h0c6000002e006000020,  // 339 muladj B, 11776, B logn LOGN
   'h0840000400006000020,  // 340 sub DST, DST, B logn LOGN
   'h0a6000002e000000020,  // 341 adj B, 11776, 0 logn LOGN
   'h3d00000000000000000,  // 342 return 0, 0, 0
   // count_words
   'h33c0000600000000400,  // 343 shift_right X, B, 4
   'h34d0000600000000f00,  // 344 mask Y, B, 15
   'h3a0015bd00000000000,  // 345 jump_if_equal 347, Y, 0
   'h30c0000c00010000000,  // 346 plus X, X+1, 0
   'h3d00000000000000000,  // 347 return 0, 0, 0
   // fold_and_compare
   'h30a0000200000000000,  // 348 plus LEVEL, LOGN, 0
   'h3a00162a00000000100,  // 349 jump_if_equal 354, LEVEL, 1
   'h30a0000affff0000000,  // 350 plus LEVEL, LEVEL-1, 0
   'h32d000000001affff00,  // 351 shift_left Y, 1, LEVEL-1
   'h0702e0002e00d2e00a0,  // 352 add 11776, 11776, Y+11776 logn LEVEL
   'h3b0015ea00000000100,  // 353 jump_unless_equal 350, LEVEL, 1
   'h0802e0002e000002401,  // 354 sub 11776, 11776, 36 logn 1
   'h27c000002e000000000,  // 355 peek X, 11776, 0
   'h3d00000000000000000,  // 356 return 0, 0, 0
   // bad_key
   'h3e00000000060000000,  // 357 finish 0, 6, 0
   // require_small
   'h1502e00500000000020,  // 358 tofloat 11776, A, 0 logn LOGN
   'h20000240001b0000001,  // 359 fill 36, 27, 0 logn 1
   'h0e02e0002e000002420,  // 360 mulconst 11776, 11776, 36 logn LOGN
   'h1602e0002e000000020,  // 361 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  // 362 tofloat 11776, 11776, 0 logn LOGN
   'h0d02e0002e000000020,  // 363 mulselfadj 11776, 11776, 0 logn LOGN
   'h2000024000060000001,  // 364 fill 36, 6, 0 logn 1
   'h3c0015c000000000000,  // 365 call 348, 0, 0
   'h3a00165c000007ff800,  // 366 jump_if_equal 357, X, 32760
   'h3d00000000000000000,  // 367 return 0, 0, 0
   // sign
   'h30b0000000000000000,  // 368 plus COUNT, 0, 0
   'h3a00165b00000004000,  // 369 jump_if_equal 357, COUNT, 64
   'h30b0000b00010000000,  // 370 plus COUNT, COUNT+1, 0
   'h20000232001b0000001,  // 371 fill 35, LOGN+27, 0 logn 1
   'h2800000000000000000,  // 372 restore 0, 0, 0
   'h2c00020000000003800,  // 373 squeeze 32, 0, 56
   'h2400000000200000000,  // 374 seed 0, 32, 0
   'h2900000000000000000,  // 375 save 0, 0, 0
   'h2000026000040000001,  // 376 fill 38, 4, 0 logn 1
   'h2000027000260000001,  // 377 fill 39, 38, 0 logn 1
   'h2000028000270000001,  // 378 fill 40, 39, 0 logn 1
   'h3090000000000000000,  // 379 plus NODE, 0, 0
   'h1570400002000000020,  // 380 tofloat WORDS+1024, 512, 0 logn LOGN
   'h0170400704000000020,  // 381 fft WORDS+1024, WORDS+1024, 0 logn LOGN
   'h0b70800704000120020,  // 382 mul WORDS+2048, WORDS+1024, 4608 logn LOGN
   'h0b70400704000160020,  // 383 mul WORDS+1024, WORDS+1024, 5632 logn LOGN
   'h2000024000280000001,  // 384 fill 36, 40, 0 logn 1
   'h0e70800708000002420,  // 385 mulconst WORDS+2048, WORDS+2048, 36 logn LOGN
   'h2000024000050000001,  // 386 fill 36, 5, 0 logn 1
   'h0e70400704000002420,  // 387 mulconst WORDS+1024, WORDS+1024, 36 logn LOGN
   'h3c20185000000000000,  // 388 call LOGN+389, 0, 0
   'h3a00190000000000000,  // 389 jump_if_equal 400, 0, 0
   'h3a001ac000000000000,  // 390 jump_if_equal 428, 0, 0
   'h3a001b2000000000000,  // 391 jump_if_equal 434, 0, 0
   'h3a001e7000000000000,  // 392 jump_if_equal 487, 0, 0
   'h3a001f7000000000000,  // 393 jump_if_equal 503, 0, 0
   'h3a00207000000000000,  // 394 jump_if_equal 519, 0, 0
   'h3a00217000000000000,  // 395 jump_if_equal 535, 0, 0
   'h3a00227000000000000,  // 396 jump_if_equal 551, 0, 0
   'h3a00237000000000000,  // 397 jump_if_equal 567, 0, 0
   'h3a00247000000000000,  // 398 jump_if_equal 583, 0, 0
   'h3a00257000000000000,  // 399 jump_if_equal 599, 0, 0
   'h0b00800704000100020,  // 400 mul 2048, WORDS+1024, 4096 logn LOGN
   'h0b02e0070c000140020,  // 401 mul 11776, WORDS+3072, 5120 logn LOGN
   'h07008000080002e0020,  // 402 add 2048, 2048, 11776 logn LOGN
   'h0200800008000000020,  // 403 ifft 2048, 2048, 0 logn LOGN
   'h1600800008000000020,  // 404 toint 2048, 2048, 0 logn LOGN
   'h1500800008000000020,  // 405 tofloat 2048, 2048, 0 logn LOGN
   'h0b00a00704000120020,  // 406 mul 2560, WORDS+1024, 4608 logn LOGN
   'h0b02e0070c000160020,  // 407 mul 11776, WORDS+3072, 5632 logn LOGN
   'h0700a0000a0002e0020,  // 408 add 2560, 2560, 11776 logn LOGN
   'h0200a0000a000000020,  // 409 ifft 2560, 2560, 0 logn LOGN
   'h1600a0000a000000020,  // 410 toint 2560, 2560, 0 logn LOGN
   'h1500a0000a000000020,  // 411 tofloat 2560, 2560, 0 logn LOGN
   'h1502e00002000000020,  // 412 tofloat 11776, 512, 0 logn LOGN
   'h080080002e000080020,  // 413 sub 2048, 11776, 2048 logn LOGN
   'h0900a0000a000000020,  // 414 neg 2560, 2560, 0 logn LOGN
   'h0600400008000000020,  // 415 copy 1024, 2048, 0 logn LOGN
   'h0d00400004000000020,  // 416 mulselfadj 1024, 1024, 0 logn LOGN
   'h0d02e0000a000000020,  // 417 mulselfadj 11776, 2560, 0 logn LOGN
   'h0702e0002e000040020,  // 418 add 11776, 11776, 1024 logn LOGN
   'h2000024200100000001,  // 419 fill 36, LOGN+16, 0 logn 1
   'h3c0015c000000000000,  // 420 call 348, 0, 0
   'h3a00165c000007ff800,  // 421 jump_if_equal 357, X, 32760
   'h3800171c00000800000,  // 422 jump_if_below 369, X, 32768
   'h1600800008000000020,  // 423 toint 2048, 2048, 0 logn LOGN
   'h1600a0000a000000020,  // 424 toint 2560, 2560, 0 logn LOGN
   'h3d00000000000000000,  // 425 return 0, 0, 0
   // bad_signature
   'h3e00000000070000000,  // 426 finish 0, 7, 0
   // bad_size
   'h3e00000000030000000,  // 427 finish 0, 3, 0
   // sample(1)
   'h2600c01008019180000,  // 428 sample_im 3073, 2049, NODE+6144
   'h08008010080100c0101,  // 429 sub 2049, 2049, 3073 logn 1
   'h0b008010080191a0001,  // 430 mul 2049, 2049, NODE+6656 logn 1
   'h0700401004010080101,  // 431 add 1025, 1025, 2049 logn 1
   'h2500401004019180000,  // 432 sample_re 1025, 1025, NODE+6144
   'h3d00000000000000000,  // 433 return 0, 0, 0
   // sample(2)
   'h3b001d7100000002c00,  // 434 jump_unless_equal 471, OPERATION, 44
   'h0800801008020080301,  // 435 sub 2049, 2050, 2051 logn 1
   'h1000401008020002a02,  // 436 split 1025, 2050, 42 logn 2
   'h0c00801008010002601,  // 437 muladj 2049, 2049, 38 logn 1
   'h0e00801008010002801,  // 438 mulconst 2049, 2049, 40 logn 1
   'h3090000900007000000,  // 439 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 440 shift_right NODE, NODE, 1
   'h2600c01008019180000,  // 441 sample_im 3073, 2049, NODE+6144
   'h08008010080100c0101,  // 442 sub 2049, 2049, 3073 logn 1
   'h0b0002900c010002601,  // 443 mul 41, 3073, 38 logn 1
   'h0b008010080191a0001,  // 444 mul 2049, 2049, NODE+6656 logn 1
   'h0e00029000290002701,  // 445 mulconst 41, 41, 39 logn 1
   'h0700401004010080101,  // 446 add 1025, 1025, 2049 logn 1
   'h2500401004019180000,  // 447 sample_re 1025, 1025, NODE+6144
   'h3090000900009000000,  // 448 plus NODE, NODE, NODE
   'h3190000900007000000,  // 449 minus NODE, NODE, WORDS
   'h0700c02004010002901,  // 450 add 3074, 1025, 41 logn 1
   'h0800c03004010002901,  // 451 sub 3075, 1025, 41 logn 1
   'h08008020080200c0202,  // 452 sub 2050, 2050, 3074 logn 2
   'h0b008020080291c0002,  // 453 mul 2050, 2050, NODE+7168 logn 2
   'h0700402004020080202,  // 454 add 1026, 1026, 2050 logn 2
   'h0800801004020040301,  // 455 sub 2049, 1026, 1027 logn 1
   'h1000401004020002a02,  // 456 split 1025, 1026, 42 logn 2
   'h0c00801008010002601,  // 457 muladj 2049, 2049, 38 logn 1
   'h0e00801008010002801,  // 458 mulconst 2049, 2049, 40 logn 1
   'h3390000900000000100,  // 459 shift_right NODE, NODE, 1
   'h2600c01008019180000,  // 460 sample_im 3073, 2049, NODE+6144
   'h08008010080100c0101,  // 461 sub 2049, 2049, 3073 logn 1
   'h0b0002900c010002601,  // 462 mul 41, 3073, 38 logn 1
   'h0b008010080191a0001,  // 463 mul 2049, 2049, NODE+6656 logn 1
   'h0e00029000290002701,  // 464 mulconst 41, 41, 39 logn 1
   'h0700401004010080101,  // 465 add 1025, 1025, 2049 logn 1
   'h2500401004019180000,  // 466 sample_re 1025, 1025, NODE+6144
   'h3090000900009000000,  // 467 plus NODE, NODE, NODE
   'h0700402004010002901,  // 468 add 1026, 1025, 41 logn 1
   'h0800403004010002901,  // 469 sub 1027, 1025, 41 logn 1
   'h3d00000000000000000,  // 470 return 0, 0, 0
   'h1000401008020080102,  // 471 split 1025, 2050, 2049 logn 2
   'h3090000900007000000,  // 472 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 473 shift_right NODE, NODE, 1
   'h3c001ac000000000000,  // 474 call 428, 0, 0
   'h3090000900009000000,  // 475 plus NODE, NODE, NODE
   'h3190000900007000000,  // 476 minus NODE, NODE, WORDS
   'h1100c020040100c0102,  // 477 merge 3074, 1025, 3073 logn 2
   'h08008020080200c0202,  // 478 sub 2050, 2050, 3074 logn 2
   'h0b008020080291c0002,  // 479 mul 2050, 2050, NODE+7168 logn 2
   'h0700402004020080202,  // 480 add 1026, 1026, 2050 logn 2
   'h1000401004020080102,  // 481 split 1025, 1026, 2049 logn 2
   'h3390000900000000100,  // 482 shift_right NODE, NODE, 1
   'h3c001ac000000000000,  // 483 call 428, 0, 0
   'h3090000900009000000,  // 484 plus NODE, NODE, NODE
   'h11004020040100c0102,  // 485 merge 1026, 1025, 3073 logn 2
   'h3d00000000000000000,  // 486 return 0, 0, 0
   // sample(3)
   'h1000402008040080203,  // 487 split 1026, 2052, 2050 logn 3
   'h3090000900007000000,  // 488 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 489 shift_right NODE, NODE, 1
   'h3c001b2000000000000,  // 490 call 434, 0, 0
   'h3090000900009000000,  // 491 plus NODE, NODE, NODE
   'h3190000900007000000,  // 492 minus NODE, NODE, WORDS
   'h1100c040040200c0203,  // 493 merge 3076, 1026, 3074 logn 3
   'h08008040080400c0403,  // 494 sub 2052, 2052, 3076 logn 3
   'h0b008040080491e0003,  // 495 mul 2052, 2052, NODE+7680 logn 3
   'h0700404004040080403,  // 496 add 1028, 1028, 2052 logn 3
   'h1000402004040080203,  // 497 split 1026, 1028, 2050 logn 3
   'h3390000900000000100,  // 498 shift_right NODE, NODE, 1
   'h3c001b2000000000000,  // 499 call 434, 0, 0
   'h3090000900009000000,  // 500 plus NODE, NODE, NODE
   'h11004040040200c0203,  // 501 merge 1028, 1026, 3074 logn 3
   'h3d00000000000000000,  // 502 return 0, 0, 0
   // sample(4)
   'h1000404008080080404,  // 503 split 1028, 2056, 2052 logn 4
   'h3090000900007000000,  // 504 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 505 shift_right NODE, NODE, 1
   'h3c001e7000000000000,  // 506 call 487, 0, 0
   'h3090000900009000000,  // 507 plus NODE, NODE, NODE
   'h3190000900007000000,  // 508 minus NODE, NODE, WORDS
   'h1100c080040400c0404,  // 509 merge 3080, 1028, 3076 logn 4
   'h08008080080800c0804,  // 510 sub 2056, 2056, 3080 logn 4
   'h0b00808008089200004,  // 511 mul 2056, 2056, NODE+8192 logn 4
   'h0700408004080080804,  // 512 add 1032, 1032, 2056 logn 4
   'h1000404004080080404,  // 513 split 1028, 1032, 2052 logn 4
   'h3390000900000000100,  // 514 shift_right NODE, NODE, 1
   'h3c001e7000000000000,  // 515 call 487, 0, 0
   'h3090000900009000000,  // 516 plus NODE, NODE, NODE
   'h11004080040400c0404,  // 517 merge 1032, 1028, 3076 logn 4
   'h3d00000000000000000,  // 518 return 0, 0, 0
   // sample(5)
   'h1000408008100080805,  // 519 split 1032, 2064, 2056 logn 5
   'h3090000900007000000,  // 520 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 521 shift_right NODE, NODE, 1
   'h3c001f7000000000000,  // 522 call 503, 0, 0
   'h3090000900009000000,  // 523 plus NODE, NODE, NODE
   'h3190000900007000000,  // 524 minus NODE, NODE, WORDS
   'h1100c100040800c0805,  // 525 merge 3088, 1032, 3080 logn 5
   'h08008100081000c1005,  // 526 sub 2064, 2064, 3088 logn 5
   'h0b00810008109220005,  // 527 mul 2064, 2064, NODE+8704 logn 5
   'h0700410004100081005,  // 528 add 1040, 1040, 2064 logn 5
   'h1000408004100080805,  // 529 split 1032, 1040, 2056 logn 5
   'h3390000900000000100,  // 530 shift_right NODE, NODE, 1
   'h3c001f7000000000000,  // 531 call 503, 0, 0
   'h3090000900009000000,  // 532 plus NODE, NODE, NODE
   'h11004100040800c0805,  // 533 merge 1040, 1032, 3080 logn 5
   'h3d00000000000000000,  // 534 return 0, 0, 0
   // sample(6)
   'h1000410008200081006,  // 535 split 1040, 2080, 2064 logn 6
   'h3090000900007000000,  // 536 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 537 shift_right NODE, NODE, 1
   'h3c00207000000000000,  // 538 call 519, 0, 0
   'h3090000900009000000,  // 539 plus NODE, NODE, NODE
   'h3190000900007000000,  // 540 minus NODE, NODE, WORDS
   'h1100c200041000c1006,  // 541 merge 3104, 1040, 3088 logn 6
   'h08008200082000c2006,  // 542 sub 2080, 2080, 3104 logn 6
   'h0b00820008209240006,  // 543 mul 2080, 2080, NODE+9216 logn 6
   'h0700420004200082006,  // 544 add 1056, 1056, 2080 logn 6
   'h1000410004200081006,  // 545 split 1040, 1056, 2064 logn 6
   'h3390000900000000100,  // 546 shift_right NODE, NODE, 1
   'h3c00207000000000000,  // 547 call 519, 0, 0
   'h3090000900009000000,  // 548 plus NODE, NODE, NODE
   'h11004200041000c1006,  // 549 merge 1056, 1040, 3088 logn 6
   'h3d00000000000000000,  // 550 return 0, 0, 0
   // sample(7)
   'h1000420008400082007,  // 551 split 1056, 2112, 2080 logn 7
   'h3090000900007000000,  // 552 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 553 shift_right NODE, NODE, 1
   'h3c00217000000000000,  // 554 call 535, 0, 0
   'h3090000900009000000,  // 555 plus NODE, NODE, NODE
   'h3190000900007000000,  // 556 minus NODE, NODE, WORDS
   'h1100c400042000c2007,  // 557 merge 3136, 1056, 3104 logn 7
   'h08008400084000c4007,  // 558 sub 2112, 2112, 3136 logn 7
   'h0b00840008409260007,  // 559 mul 2112, 2112, NODE+9728 logn 7
   'h0700440004400084007,  // 560 add 1088, 1088, 2112 logn 7
   'h1000420004400082007,  // 561 split 1056, 1088, 2080 logn 7
   'h3390000900000000100,  // 562 shift_right NODE, NODE, 1
   'h3c00217000000000000,  // 563 call 535, 0, 0
   'h3090000900009000000,  // 564 plus NODE, NODE, NODE
   'h11004400042000c2007,  // 565 merge 1088, 1056, 3104 logn 7
   'h3d00000000000000000,  // 566 return 0, 0, 0
   // sample(8)
   'h1000440008800084008,  // 567 split 1088, 2176, 2112 logn 8
   'h3090000900007000000,  // 568 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 569 shift_right NODE, NODE, 1
   'h3c00227000000000000,  // 570 call 551, 0, 0
   'h3090000900009000000,  // 571 plus NODE, NODE, NODE
   'h3190000900007000000,  // 572 minus NODE, NODE, WORDS
   'h1100c800044000c4008,  // 573 merge 3200, 1088, 3136 logn 8
   'h08008800088000c8008,  // 574 sub 2176, 2176, 3200 logn 8
   'h0b00880008809280008,  // 575 mul 2176, 2176, NODE+10240 logn 8
   'h0700480004800088008,  // 576 add 1152, 1152, 2176 logn 8
   'h1000440004800084008,  // 577 split 1088, 1152, 2112 logn 8
   'h3390000900000000100,  // 578 shift_right NODE, NODE, 1
   'h3c00227000000000000,  // 579 call 551, 0, 0
   'h3090000900009000000,  // 580 plus NODE, NODE, NODE
   'h11004800044000c4008,  // 581 merge 1152, 1088, 3136 logn 8
   'h3d00000000000000000,  // 582 return 0, 0, 0
   // sample(9)
   'h1000480009000088009,  // 583 split 1152, 2304, 2176 logn 9
   'h3090000900007000000,  // 584 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 585 shift_right NODE, NODE, 1
   'h3c00237000000000000,  // 586 call 567, 0, 0
   'h3090000900009000000,  // 587 plus NODE, NODE, NODE
   'h3190000900007000000,  // 588 minus NODE, NODE, WORDS
   'h1100d000048000c8009,  // 589 merge 3328, 1152, 3200 logn 9
   'h08009000090000d0009,  // 590 sub 2304, 2304, 3328 logn 9
   'h0b009000090092a0009,  // 591 mul 2304, 2304, NODE+10752 logn 9
   'h0700500005000090009,  // 592 add 1280, 1280, 2304 logn 9
   'h1000480005000088009,  // 593 split 1152, 1280, 2176 logn 9
   'h3390000900000000100,  // 594 shift_right NODE, NODE, 1
   'h3c00237000000000000,  // 595 call 567, 0, 0
   'h3090000900009000000,  // 596 plus NODE, NODE, NODE
   'h11005000048000c8009,  // 597 merge 1280, 1152, 3200 logn 9
   'h3d00000000000000000,  // 598 return 0, 0, 0
   // sample(10)
   'h100050000a00009000a,  // 599 split 1280, 2560, 2304 logn 10
   'h3090000900007000000,  // 600 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 601 shift_right NODE, NODE, 1
   'h3c00247000000000000,  // 602 call 583, 0, 0
   'h3090000900009000000,  // 603 plus NODE, NODE, NODE
   'h3190000900007000000,  // 604 minus NODE, NODE, WORDS
   'h1100e000050000d000a,  // 605 merge 3584, 1280, 3328 logn 10
   'h0800a0000a0000e000a,  // 606 sub 2560, 2560, 3584 logn 10
   'h0b00a0000a0092c000a,  // 607 mul 2560, 2560, NODE+11264 logn 10
   'h07006000060000a000a,  // 608 add 1536, 1536, 2560 logn 10
   'h100050000600009000a,  // 609 split 1280, 1536, 2304 logn 10
   'h3390000900000000100,  // 610 shift_right NODE, NODE, 1
   'h3c00247000000000000,  // 611 call 583, 0, 0
   'h3090000900009000000,  // 612 plus NODE, NODE, NODE
   'h11006000050000d000a,  // 613 merge 1536, 1280, 3328 logn 10
   'h3d00000000000000000   // 614 return 0, 0, 0
};

endpackage
