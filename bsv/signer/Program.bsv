// The sequencer's program, and the codes in it.
// Generated from sw/firmware by its generate.py. Do not edit.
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
typedef 618 InstructionCount;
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

Bit#(75) instructions[618] = {
   // main
   'h3b00003100000000500,  //   0 jump_unless_equal 3, OPERATION, 5
   'h3c00016000000000000,  //   1 call 22, 0, 0
   'h3e00000000000000000,  //   2 finish 0, 0, 0
   'h39000231ffe00000f00,  //   3 jump_unless_below 35, OPERATION-32, 15
   'h3c1ffe6000000000000,  //   4 call OPERATION-26, 0, 0
   'h3a00015000000000000,  //   5 jump_if_equal 21, 0, 0
   'h3a00024000000000000,  //   6 jump_if_equal 36, 0, 0
   'h3a00024000000000000,  //   7 jump_if_equal 36, 0, 0
   'h3a00024000000000000,  //   8 jump_if_equal 36, 0, 0
   'h3a00024000000000000,  //   9 jump_if_equal 36, 0, 0
   'h3a00024000000000000,  //  10 jump_if_equal 36, 0, 0
   'h3a00024000000000000,  //  11 jump_if_equal 36, 0, 0
   'h3a0005c000000000000,  //  12 jump_if_equal 92, 0, 0
   'h3a0006b000000000000,  //  13 jump_if_equal 107, 0, 0
   'h3a00072000000000000,  //  14 jump_if_equal 114, 0, 0
   'h3a00081000000000000,  //  15 jump_if_equal 129, 0, 0
   'h3a00091000000000000,  //  16 jump_if_equal 145, 0, 0
   'h3a000c4000000000000,  //  17 jump_if_equal 196, 0, 0
   'h3a00119000000000000,  //  18 jump_if_equal 281, 0, 0
   'h3a0011d000000000000,  //  19 jump_if_equal 285, 0, 0
   'h3a00120000000000000,  //  20 jump_if_equal 288, 0, 0
   'h3e00000000000000000,  //  21 finish 0, 0, 0
   // zeroize
   'h2002e00000000000005,  //  22 fill 11776, 0, 0 logn 5
   'h2000024000010000001,  //  23 fill 36, 1, 0 logn 1
   'h280000002e000000000,  //  24 restore 0, 11776, 0
   'h2c0002a000000000100,  //  25 squeeze 42, 0, 1
   'h30b0000000000000000,  //  26 plus COUNT, 0, 0
   'h30c0000000000000000,  //  27 plus X, 0, 0
   'h240000002e000000000,  //  28 seed 0, 11776, 0
   'h250002a02e000002400,  //  29 sample_re 42, 11776, 36
   'h2102e0002e0002e0001,  //  30 quotient 11776, 11776, 11776 logn 1
   'h27c000002e000000000,  //  31 peek X, 11776, 0
   'h3080000000000000000,  //  32 plus KEY, 0, 0
   'h0500000000000000000,  //  33 zeroize 0, 0, 0
   'h3d00000000000000000,  //  34 return 0, 0, 0
   // unknown_operation
   'h3e00000000010000000,  //  35 finish 0, 1, 0
   // command
   'h3c0013c000000000000,  //  36 call 316, 0, 0
   'h32c0000300012ffff00,  //  37 shift_left X, REPEATS+1, LOGN-1
   'h3b00028100000002100,  //  38 jump_unless_equal 40, OPERATION, 33
   'h3060000500000000000,  //  39 plus B, A, 0
   'h34d0000400007ffff00,  //  40 mask Y, DST, WORDS-1
   'h3b0013fd00000000000,  //  41 jump_unless_equal 319, Y, 0
   'h390013f4000002e0100,  //  42 jump_unless_below 319, DST, 11777
   'h30d000040000c000000,  //  43 plus Y, DST, X
   'h390013fd000002e0100,  //  44 jump_unless_below 319, Y, 11777
   'h34d0000500007ffff00,  //  45 mask Y, A, WORDS-1
   'h3b0013fd00000000000,  //  46 jump_unless_equal 319, Y, 0
   'h390013f5000002e0100,  //  47 jump_unless_below 319, A, 11777
   'h30d000050000c000000,  //  48 plus Y, A, X
   'h390013fd000002e0100,  //  49 jump_unless_below 319, Y, 11777
   'h34d0000600007ffff00,  //  50 mask Y, B, WORDS-1
   'h3b0013fd00000000000,  //  51 jump_unless_equal 319, Y, 0
   'h390013f6000002e0100,  //  52 jump_unless_below 319, B, 11777
   'h30d000060000c000000,  //  53 plus Y, B, X
   'h390013fd000002e0100,  //  54 jump_unless_below 319, Y, 11777
   'h3b00044100000002500,  //  55 jump_unless_equal 68, OPERATION, 37
   'h30d000040000c000000,  //  56 plus Y, DST, X
   'h390003c50000d000000,  //  57 jump_unless_below 60, A, Y
   'h30d000050000c000000,  //  58 plus Y, A, X
   'h380014040000d000000,  //  59 jump_if_below 320, DST, Y
   'h30d000040000c000000,  //  60 plus Y, DST, X
   'h390004060000d000000,  //  61 jump_unless_below 64, B, Y
   'h30d000060000c000000,  //  62 plus Y, B, X
   'h380014040000d000000,  //  63 jump_if_below 320, DST, Y
   'h30d000050000c000000,  //  64 plus Y, A, X
   'h390004460000d000000,  //  65 jump_unless_below 68, B, Y
   'h30d000060000c000000,  //  66 plus Y, B, X
   'h380014050000d000000,  //  67 jump_if_below 320, A, Y
   'h3a00049400005000000,  //  68 jump_if_equal 73, DST, A
   'h30d000040000c000000,  //  69 plus Y, DST, X
   'h390004950000d000000,  //  70 jump_unless_below 73, A, Y
   'h30d000050000c000000,  //  71 plus Y, A, X
   'h380014040000d000000,  //  72 jump_if_below 320, DST, Y
   'h3a0004e400006000000,  //  73 jump_if_equal 78, DST, B
   'h30d000040000c000000,  //  74 plus Y, DST, X
   'h390004e60000d000000,  //  75 jump_unless_below 78, B, Y
   'h30d000060000c000000,  //  76 plus Y, B, X
   'h380014040000d000000,  //  77 jump_if_below 320, DST, Y
   'h3c10030000000000000,  //  78 call OPERATION+48, 0, 0
   'h3a00056000000000000,  //  79 jump_if_equal 86, 0, 0
   'h3a00141000000000000,  //  80 jump_if_equal 321, 0, 0
   'h3a00143000000000000,  //  81 jump_if_equal 323, 0, 0
   'h3a00145000000000000,  //  82 jump_if_equal 325, 0, 0
   'h3a0014a000000000000,  //  83 jump_if_equal 330, 0, 0
   'h3a0014d000000000000,  //  84 jump_if_equal 333, 0, 0
   'h3a00152000000000000,  //  85 jump_if_equal 338, 0, 0
   'h3040000400007000000,  //  86 plus DST, DST, WORDS
   'h3050000500007000000,  //  87 plus A, A, WORDS
   'h3060000600007000000,  //  88 plus B, B, WORDS
   'h30300003ffff0000000,  //  89 plus REPEATS, REPEATS-1, 0
   'h3b0004e300000ffff00,  //  90 jump_unless_equal 78, REPEATS, -1
   'h3d00000000000000000,  //  91 return 0, 0, 0
   // absorb
   'h3c0015a000000000000,  //  92 call 346, 0, 0
   'h390013f4000002e0100,  //  93 jump_unless_below 319, DST, 11777
   'h30d0000400000000d00,  //  94 plus Y, DST, 13
   'h390013fd000002e0100,  //  95 jump_unless_below 319, Y, 11777
   'h390013f5000002e0100,  //  96 jump_unless_below 319, A, 11777
   'h30d000050000c000000,  //  97 plus Y, A, X
   'h390013fd000002e0100,  //  98 jump_unless_below 319, Y, 11777
   'h30d0000400000000d00,  //  99 plus Y, DST, 13
   'h390006750000d000000,  // 100 jump_unless_below 103, A, Y
   'h30d000050000c000000,  // 101 plus Y, A, X
   'h380014040000d000000,  // 102 jump_if_below 320, DST, Y
   'h2800000400000000000,  // 103 restore 0, DST, 0
   'h2a00000500006000000,  // 104 absorb 0, A, B
   'h2940000000000000000,  // 105 save DST, 0, 0
   'h3d00000000000000000,  // 106 return 0, 0, 0
   // flip
   'h390013f4000002e0100,  // 107 jump_unless_below 319, DST, 11777
   'h30d0000400000000d00,  // 108 plus Y, DST, 13
   'h390013fd000002e0100,  // 109 jump_unless_below 319, Y, 11777
   'h2800000400000000000,  // 110 restore 0, DST, 0
   'h2b00000000000000000,  // 111 pad 0, 0, 0
   'h2940000000000000000,  // 112 save DST, 0, 0
   'h3d00000000000000000,  // 113 return 0, 0, 0
   // squeeze
   'h3c0015a000000000000,  // 114 call 346, 0, 0
   'h390013f5000002e0100,  // 115 jump_unless_below 319, A, 11777
   'h30d0000500000000d00,  // 116 plus Y, A, 13
   'h390013fd000002e0100,  // 117 jump_unless_below 319, Y, 11777
   'h390013f4000002e0100,  // 118 jump_unless_below 319, DST, 11777
   'h30d000040000c000000,  // 119 plus Y, DST, X
   'h390013fd000002e0100,  // 120 jump_unless_below 319, Y, 11777
   'h30d0000500000000d00,  // 121 plus Y, A, 13
   'h390007d40000d000000,  // 122 jump_unless_below 125, DST, Y
   'h30d000040000c000000,  // 123 plus Y, DST, X
   'h380014050000d000000,  // 124 jump_if_below 320, A, Y
   'h2800000500000000000,  // 125 restore 0, A, 0
   'h2c40000000006000000,  // 126 squeeze DST, 0, B
   'h2950000000000000000,  // 127 save A, 0, 0
   'h3d00000000000000000,  // 128 return 0, 0, 0
   // hash_to_point
   'h3c0013c000000000000,  // 129 call 316, 0, 0
   'h34d0000400007ffff00,  // 130 mask Y, DST, WORDS-1
   'h3b0013fd00000000000,  // 131 jump_unless_equal 319, Y, 0
   'h390013f5000002e0100,  // 132 jump_unless_below 319, A, 11777
   'h30d0000500000000d00,  // 133 plus Y, A, 13
   'h390013fd000002e0100,  // 134 jump_unless_below 319, Y, 11777
   'h390013f4000002e0100,  // 135 jump_unless_below 319, DST, 11777
   'h30d0000400007000000,  // 136 plus Y, DST, WORDS
   'h390013fd000002e0100,  // 137 jump_unless_below 319, Y, 11777
   'h30d0000500000000d00,  // 138 plus Y, A, 13
   'h390008e40000d000000,  // 139 jump_unless_below 142, DST, Y
   'h30d0000400007000000,  // 140 plus Y, DST, WORDS
   'h380014050000d000000,  // 141 jump_if_below 320, A, Y
   'h2800000500000000000,  // 142 restore 0, A, 0
   'h2d40000000000000020,  // 143 point DST, 0, 0 logn LOGN
   'h3d00000000000000000,  // 144 return 0, 0, 0
   // complete
   'h3c0013c000000000000,  // 145 call 316, 0, 0
   'h2000a00000020000020,  // 146 fill 2560, 2, 0 logn LOGN
   'h2002e00000030000020,  // 147 fill 11776, 3, 0 logn LOGN
   'h1500e00004000000020,  // 148 tofloat 3584, 1024, 0 logn LOGN
   'h0700e0000e0002e0020,  // 149 add 3584, 3584, 11776 logn LOGN
   'h1600e0000e000000020,  // 150 toint 3584, 3584, 0 logn LOGN
   'h1602e0002e000000020,  // 151 toint 11776, 11776, 0 logn LOGN
   'h1300e0000e0002e0020,  // 152 subq 3584, 3584, 11776 logn LOGN
   'h0300e0000e000000020,  // 153 ntt 3584, 3584, 0 logn LOGN
   'h1400c0000e0000e0020,  // 154 mulq 3072, 3584, 3584 logn LOGN
   'h30b00000000c0000000,  // 155 plus COUNT, 12, 0
   'h1400c0000c0000c0020,  // 156 mulq 3072, 3072, 3072 logn LOGN
   'h1400c0000c0000e0020,  // 157 mulq 3072, 3072, 3584 logn LOGN
   'h30b0000bffff0000000,  // 158 plus COUNT, COUNT-1, 0
   'h3b0009cb00000000000,  // 159 jump_unless_equal 156, COUNT, 0
   'h1402e0000c0000e0020,  // 160 mulq 11776, 3072, 3584 logn LOGN
   'h0402e0002e000000020,  // 161 intt 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  // 162 tofloat 11776, 11776, 0 logn LOGN
   'h0d02e0002e000000020,  // 163 mulselfadj 11776, 11776, 0 logn LOGN
   'h2000024000040000001,  // 164 fill 36, 4, 0 logn 1
   'h3c0015f000000000000,  // 165 call 351, 0, 0
   'h3b00168c00000000000,  // 166 jump_unless_equal 360, X, 0
   'h2002e00000030000020,  // 167 fill 11776, 3, 0 logn LOGN
   'h1500e00006000000020,  // 168 tofloat 3584, 1536, 0 logn LOGN
   'h0700e0000e0002e0020,  // 169 add 3584, 3584, 11776 logn LOGN
   'h1600e0000e000000020,  // 170 toint 3584, 3584, 0 logn LOGN
   'h1602e0002e000000020,  // 171 toint 11776, 11776, 0 logn LOGN
   'h1300e0000e0002e0020,  // 172 subq 3584, 3584, 11776 logn LOGN
   'h0300e0000e000000020,  // 173 ntt 3584, 3584, 0 logn LOGN
   'h1400c0000c0000e0020,  // 174 mulq 3072, 3072, 3584 logn LOGN
   'h2002e00000030000020,  // 175 fill 11776, 3, 0 logn LOGN
   'h1500e00008000000020,  // 176 tofloat 3584, 2048, 0 logn LOGN
   'h0700e0000e0002e0020,  // 177 add 3584, 3584, 11776 logn LOGN
   'h1600e0000e000000020,  // 178 toint 3584, 3584, 0 logn LOGN
   'h1602e0002e000000020,  // 179 toint 11776, 11776, 0 logn LOGN
   'h1300e0000e0002e0020,  // 180 subq 3584, 3584, 11776 logn LOGN
   'h0300e0000e000000020,  // 181 ntt 3584, 3584, 0 logn LOGN
   'h1400c0000c0000e0020,  // 182 mulq 3072, 3072, 3584 logn LOGN
   'h0400c0000c000000020,  // 183 intt 3072, 3072, 0 logn LOGN
   'h1500c0000c000000020,  // 184 tofloat 3072, 3072, 0 logn LOGN
   'h2000024000050000001,  // 185 fill 36, 5, 0 logn 1
   'h0e02e0000c000002420,  // 186 mulconst 11776, 3072, 36 logn LOGN
   'h1602e0002e000000020,  // 187 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  // 188 tofloat 11776, 11776, 0 logn LOGN
   'h2000024000020000001,  // 189 fill 36, 2, 0 logn 1
   'h0e02e0002e000002420,  // 190 mulconst 11776, 11776, 36 logn LOGN
   'h0800c0000c0002e0020,  // 191 sub 3072, 3072, 11776 logn LOGN
   'h1600a0000c000000020,  // 192 toint 2560, 3072, 0 logn LOGN
   'h305000000a000000000,  // 193 plus A, 2560, 0
   'h3c00169000000000000,  // 194 call 361, 0, 0
   'h3d00000000000000000,  // 195 return 0, 0, 0
   // expand
   'h3c0013c000000000000,  // 196 call 316, 0, 0
   'h3080000000000000000,  // 197 plus KEY, 0, 0
   'h3050000006000000000,  // 198 plus A, 1536, 0
   'h3c00169000000000000,  // 199 call 361, 0, 0
   'h1501000006000000020,  // 200 tofloat 4096, 1536, 0 logn LOGN
   'h0101000010000000020,  // 201 fft 4096, 4096, 0 logn LOGN
   'h3050000004000000000,  // 202 plus A, 1024, 0
   'h3c00169000000000000,  // 203 call 361, 0, 0
   'h1501200004000000020,  // 204 tofloat 4608, 1024, 0 logn LOGN
   'h0101200012000000020,  // 205 fft 4608, 4608, 0 logn LOGN
   'h305000000a000000000,  // 206 plus A, 2560, 0
   'h3c00169000000000000,  // 207 call 361, 0, 0
   'h150140000a000000020,  // 208 tofloat 5120, 2560, 0 logn LOGN
   'h0101400014000000020,  // 209 fft 5120, 5120, 0 logn LOGN
   'h3050000008000000000,  // 210 plus A, 2048, 0
   'h3c00169000000000000,  // 211 call 361, 0, 0
   'h1501600008000000020,  // 212 tofloat 5632, 2048, 0 logn LOGN
   'h0101600016000000020,  // 213 fft 5632, 5632, 0 logn LOGN
   'h0901200012000000020,  // 214 neg 4608, 4608, 0 logn LOGN
   'h0901600016000000020,  // 215 neg 5632, 5632, 0 logn LOGN
   'h0b02e00010000160020,  // 216 mul 11776, 4096, 5632 logn LOGN
   'h0b00400012000140020,  // 217 mul 1024, 4608, 5120 logn LOGN
   'h0802e0002e000040020,  // 218 sub 11776, 11776, 1024 logn LOGN
   'h0202e0002e000000020,  // 219 ifft 11776, 11776, 0 logn LOGN
   'h1602e0002e000000020,  // 220 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  // 221 tofloat 11776, 11776, 0 logn LOGN
   'h2000024000020000001,  // 222 fill 36, 2, 0 logn 1
   'h2000025000060000001,  // 223 fill 37, 6, 0 logn 1
   'h1100029000240002501,  // 224 merge 41, 36, 37 logn 1
   'h0802e0002e000002901,  // 225 sub 11776, 11776, 41 logn 1
   'h0d02e0002e000000020,  // 226 mulselfadj 11776, 11776, 0 logn LOGN
   'h2000024000060000001,  // 227 fill 36, 6, 0 logn 1
   'h3c0015f000000000000,  // 228 call 351, 0, 0
   'h3b00168c00000000000,  // 229 jump_unless_equal 360, X, 0
   'h30a0000200000000000,  // 230 plus LEVEL, LOGN, 0
   'h3290000200000000900,  // 231 shift_left NODE, LOGN, 9
   'h0c00400010000100020,  // 232 muladj 1024, 4096, 4096 logn LOGN
   'h0c02e00012000120020,  // 233 muladj 11776, 4608, 4608 logn LOGN
   'h07004000040002e0020,  // 234 add 1024, 1024, 11776 logn LOGN
   'h0c91800010000140020,  // 235 muladj NODE+6144, 4096, 5120 logn LOGN
   'h0c02e00012000160020,  // 236 muladj 11776, 4608, 5632 logn LOGN
   'h07918009180002e0020,  // 237 add NODE+6144, NODE+6144, 11776 logn LOGN
   'h0c70400014000140020,  // 238 muladj WORDS+1024, 5120, 5120 logn LOGN
   'h0c02e00016000160020,  // 239 muladj 11776, 5632, 5632 logn LOGN
   'h07704007040002e0020,  // 240 add WORDS+1024, WORDS+1024, 11776 logn LOGN
   'h3050000004000000000,  // 241 plus A, 1024, 0
   'h3060000918000000000,  // 242 plus B, NODE+6144, 0
   'h3040000704000000000,  // 243 plus DST, WORDS+1024, 0
   'h3c00152000000000000,  // 244 call 338, 0, 0
   'h3a0010ba00000000100,  // 245 jump_if_equal 267, LEVEL, 1
   'h30900009fe000000000,  // 246 plus NODE, NODE-512, 0
   'h33c000070000afffe00,  // 247 shift_right X, WORDS, LEVEL-2
   'h30b0000c00000000000,  // 248 plus COUNT, X, 0
   'h39000fb00040b000000,  // 249 jump_unless_below 251, 64, COUNT
   'h30b0000000400000000,  // 250 plus COUNT, 64, 0
   'h3030000bffff0000000,  // 251 plus REPEATS, COUNT-1, 0
   'h32b0000b0000afffe00,  // 252 shift_left COUNT, COUNT, LEVEL-2
   'h30c0000000000000000,  // 253 plus X, 0, 0
   'h3050000c0000c000000,  // 254 plus A, X, X
   'h306000091800c000000,  // 255 plus B, NODE+6144, X
   'h50c08005040060000a0,  // 256 split X+2048, A+1024, B logn LEVEL batched
   'h30c0000c0000b000000,  // 257 plus X, X, COUNT
   'h3b000fec00007000000,  // 258 jump_unless_equal 254, X, WORDS
   'h0600400008000000020,  // 259 copy 1024, 2048, 0 logn LOGN
   'h0670400008000000020,  // 260 copy WORDS+1024, 2048, 0 logn LOGN
   'h3050000004000000000,  // 261 plus A, 1024, 0
   'h3060000918000000000,  // 262 plus B, NODE+6144, 0
   'h3040000704000000000,  // 263 plus DST, WORDS+1024, 0
   'h3c00152000000000000,  // 264 call 338, 0, 0
   'h30a0000affff0000000,  // 265 plus LEVEL, LEVEL-1, 0
   'h3b000f6a00000000100,  // 266 jump_unless_equal 246, LEVEL, 1
   'h30b0000700000000000,  // 267 plus COUNT, WORDS, 0
   'h390010e00040b000000,  // 268 jump_unless_below 270, 64, COUNT
   'h30b0000000400000000,  // 269 plus COUNT, 64, 0
   'h3030000bffff0000000,  // 270 plus REPEATS, COUNT-1, 0
   'h30c0000000000000000,  // 271 plus X, 0, 0
   'h306000070400c000000,  // 272 plus B, WORDS+1024, X
   'h51c1800c04006000001,  // 273 merge X+6144, X+1024, B logn 1 batched
   'h30c0000c0000b000000,  // 274 plus X, X, COUNT
   'h3b00110c00007000000,  // 275 jump_unless_equal 272, X, WORDS
   'h2201800018000000020,  // 276 root 6144, 6144, 0 logn LOGN
   'h2000024200060000001,  // 277 fill 36, LOGN+6, 0 logn 1
   'h0e01800018000002420,  // 278 mulconst 6144, 6144, 36 logn LOGN
   'h3080000200000000000,  // 279 plus KEY, LOGN, 0
   'h3d00000000000000000,  // 280 return 0, 0, 0
   // sign_tree
   'h3c0013c000000000000,  // 281 call 316, 0, 0
   'h3b00168800002000000,  // 282 jump_unless_equal 360, KEY, LOGN
   'h3c00173000000000000,  // 283 call 371, 0, 0
   'h3d00000000000000000,  // 284 return 0, 0, 0
   // sign_dyn
   'h3c000c4000000000000,  // 285 call 196, 0, 0
   'h3c00173000000000000,  // 286 call 371, 0, 0
   'h3d00000000000000000,  // 287 return 0, 0, 0
   // verify
   'h3c0013c000000000000,  // 288 call 316, 0, 0
   'h0300e00004000000020,  // 289 ntt 3584, 1024, 0 logn LOGN
   'h2002e00000030000020,  // 290 fill 11776, 3, 0 logn LOGN
   'h1500c0000a000000020,  // 291 tofloat 3072, 2560, 0 logn LOGN
   'h0700c0000c0002e0020,  // 292 add 3072, 3072, 11776 logn LOGN
   'h1600c0000c000000020,  // 293 toint 3072, 3072, 0 logn LOGN
   'h1602e0002e000000020,  // 294 toint 11776, 11776, 0 logn LOGN
   'h1300c0000c0002e0020,  // 295 subq 3072, 3072, 11776 logn LOGN
   'h0300c0000c000000020,  // 296 ntt 3072, 3072, 0 logn LOGN
   'h1400c0000c0000e0020,  // 297 mulq 3072, 3072, 3584 logn LOGN
   'h0400c0000c000000020,  // 298 intt 3072, 3072, 0 logn LOGN
   'h1300c000020000c0020,  // 299 subq 3072, 512, 3072 logn LOGN
   'h1500c0000c000000020,  // 300 tofloat 3072, 3072, 0 logn LOGN
   'h2000024000050000001,  // 301 fill 36, 5, 0 logn 1
   'h0e02e0000c000002420,  // 302 mulconst 11776, 3072, 36 logn LOGN
   'h1602e0002e000000020,  // 303 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  // 304 tofloat 11776, 11776, 0 logn LOGN
   'h2000024000020000001,  // 305 fill 36, 2, 0 logn 1
   'h0e02e0002e000002420,  // 306 mulconst 11776, 11776, 36 logn LOGN
   'h0800c0000c0002e0020,  // 307 sub 3072, 3072, 11776 logn LOGN
   'h1500e0000a000000020,  // 308 tofloat 3584, 2560, 0 logn LOGN
   'h0d00c0000c000000020,  // 309 mulselfadj 3072, 3072, 0 logn LOGN
   'h0d02e0000e000000020,  // 310 mulselfadj 11776, 3584, 0 logn LOGN
   'h0702e0002e0000c0020,  // 311 add 11776, 11776, 3072 logn LOGN
   'h2000024200100000001,  // 312 fill 36, LOGN+16, 0 logn 1
   'h3c0015f000000000000,  // 313 call 351, 0, 0
   'h38001adc00000800000,  // 314 jump_if_below 429, X, 32768
   'h3d00000000000000000,  // 315 return 0, 0, 0
   // take_size
   'h39001ae2ffff0000a00,  // 316 jump_unless_below 430, LOGN-1, 10
   'h3270000000012ffff00,  // 317 shift_left WORDS, 1, LOGN-1
   'h3d00000000000000000,  // 318 return 0, 0, 0
   // bad_address
   'h3e00000000040000000,  // 319 finish 0, 4, 0
   // overlap
   'h3e00000000050000000,  // 320 finish 0, 5, 0
   // quotient
   'h2140000500006000020,  // 321 quotient DST, A, B logn LOGN
   'h3d00000000000000000,  // 322 return 0, 0, 0
   // sqrt
   'h2240000500000000020,  // 323 root DST, A, 0 logn LOGN
   'h3d00000000000000000,  // 324 return 0, 0, 0
   // div
   'h0d02e00600000000020,  // 325 mulselfadj 11776, B, 0 logn LOGN
   'h2302e0002e000000020,  // 326 invert 11776, 11776, 0 logn LOGN
   'h0f02e006000002e0020,  // 327 mulautoadj 11776, B, 11776 logn LOGN
   'h0c400005000002e0020,  // 328 muladj DST, A, 11776 logn LOGN
   'h3d00000000000000000,  // 329 return 0, 0, 0
   // divautoadj
   'h2302e00600000000020,  // 330 invert 11776, B, 0 logn LOGN
   'h0f400005000002e0020,  // 331 mulautoadj DST, A, 11776 logn LOGN
   'h3d00000000000000000,  // 332 return 0, 0, 0
   // invnorm2
   'h0d02e00500000000020,  // 333 mulselfadj 11776, A, 0 logn LOGN
   'h0d40000600000000020,  // 334 mulselfadj DST, B, 0 logn LOGN
   'h074000002e004000020,  // 335 add DST, 11776, DST logn LOGN
   'h2340000400000000020,  // 336 invert DST, DST, 0 logn LOGN
   'h3d00000000000000000,  // 337 return 0, 0, 0
   // ldl
   'h0d02e00500000000020,  // 338 mulselfadj 11776, A, 0 logn LOGN
   'h2302e0002e000000020,  // 339 invert 11776, 11776, 0 logn LOGN
   'h0f02e005000002e0020,  // 340 mulautoadj 11776, A, 11776 logn LOGN
   'h0c02e006000002e0020,  // 341 muladj 11776, B, 11776 logn LOGN
   'h0c6000002e006000020,  // 342 muladj B, 11776, B logn LOGN
   'h0840000400006000020,  // 343 sub DST, DST, B logn LOGN
   'h0a6000002e000000020,  // 344 adj B, 11776, 0 logn LOGN
   'h3d00000000000000000,  // 345 return 0, 0, 0
   // count_words
   'h33c0000600000000400,  // 346 shift_right X, B, 4
   'h34d0000600000000f00,  // 347 mask Y, B, 15
   'h3a0015ed00000000000,  // 348 jump_if_equal 350, Y, 0
   'h30c0000c00010000000,  // 349 plus X, X+1, 0
   'h3d00000000000000000,  // 350 return 0, 0, 0
   // fold_and_compare
   'h30a0000200000000000,  // 351 plus LEVEL, LOGN, 0
   'h3a00165a00000000100,  // 352 jump_if_equal 357, LEVEL, 1
   'h30a0000affff0000000,  // 353 plus LEVEL, LEVEL-1, 0
   'h32d000000001affff00,  // 354 shift_left Y, 1, LEVEL-1
   'h0702e0002e00d2e00a0,  // 355 add 11776, 11776, Y+11776 logn LEVEL
   'h3b00161a00000000100,  // 356 jump_unless_equal 353, LEVEL, 1
   'h0802e0002e000002401,  // 357 sub 11776, 11776, 36 logn 1
   'h27c000002e000000000,  // 358 peek X, 11776, 0
   'h3d00000000000000000,  // 359 return 0, 0, 0
   // bad_key
   'h3e00000000060000000,  // 360 finish 0, 6, 0
   // require_small
   'h1502e00500000000020,  // 361 tofloat 11776, A, 0 logn LOGN
   'h20000240001b0000001,  // 362 fill 36, 27, 0 logn 1
   'h0e02e0002e000002420,  // 363 mulconst 11776, 11776, 36 logn LOGN
   'h1602e0002e000000020,  // 364 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  // 365 tofloat 11776, 11776, 0 logn LOGN
   'h0d02e0002e000000020,  // 366 mulselfadj 11776, 11776, 0 logn LOGN
   'h2000024000060000001,  // 367 fill 36, 6, 0 logn 1
   'h3c0015f000000000000,  // 368 call 351, 0, 0
   'h3a00168c000007ff800,  // 369 jump_if_equal 360, X, 32760
   'h3d00000000000000000,  // 370 return 0, 0, 0
   // sign
   'h30b0000000000000000,  // 371 plus COUNT, 0, 0
   'h3a00168b00000004000,  // 372 jump_if_equal 360, COUNT, 64
   'h30b0000b00010000000,  // 373 plus COUNT, COUNT+1, 0
   'h20000232001b0000001,  // 374 fill 35, LOGN+27, 0 logn 1
   'h2800000000000000000,  // 375 restore 0, 0, 0
   'h2c00020000000003800,  // 376 squeeze 32, 0, 56
   'h2400000000200000000,  // 377 seed 0, 32, 0
   'h2900000000000000000,  // 378 save 0, 0, 0
   'h2000026000040000001,  // 379 fill 38, 4, 0 logn 1
   'h2000027000260000001,  // 380 fill 39, 38, 0 logn 1
   'h2000028000270000001,  // 381 fill 40, 39, 0 logn 1
   'h3090000000000000000,  // 382 plus NODE, 0, 0
   'h1570400002000000020,  // 383 tofloat WORDS+1024, 512, 0 logn LOGN
   'h0170400704000000020,  // 384 fft WORDS+1024, WORDS+1024, 0 logn LOGN
   'h0b70800704000120020,  // 385 mul WORDS+2048, WORDS+1024, 4608 logn LOGN
   'h0b70400704000160020,  // 386 mul WORDS+1024, WORDS+1024, 5632 logn LOGN
   'h2000024000280000001,  // 387 fill 36, 40, 0 logn 1
   'h0e70800708000002420,  // 388 mulconst WORDS+2048, WORDS+2048, 36 logn LOGN
   'h2000024000050000001,  // 389 fill 36, 5, 0 logn 1
   'h0e70400704000002420,  // 390 mulconst WORDS+1024, WORDS+1024, 36 logn LOGN
   'h3c20188000000000000,  // 391 call LOGN+392, 0, 0
   'h3a00193000000000000,  // 392 jump_if_equal 403, 0, 0
   'h3a001af000000000000,  // 393 jump_if_equal 431, 0, 0
   'h3a001b5000000000000,  // 394 jump_if_equal 437, 0, 0
   'h3a001ea000000000000,  // 395 jump_if_equal 490, 0, 0
   'h3a001fa000000000000,  // 396 jump_if_equal 506, 0, 0
   'h3a0020a000000000000,  // 397 jump_if_equal 522, 0, 0
   'h3a0021a000000000000,  // 398 jump_if_equal 538, 0, 0
   'h3a0022a000000000000,  // 399 jump_if_equal 554, 0, 0
   'h3a0023a000000000000,  // 400 jump_if_equal 570, 0, 0
   'h3a0024a000000000000,  // 401 jump_if_equal 586, 0, 0
   'h3a0025a000000000000,  // 402 jump_if_equal 602, 0, 0
   'h0b00800704000100020,  // 403 mul 2048, WORDS+1024, 4096 logn LOGN
   'h0b02e0070c000140020,  // 404 mul 11776, WORDS+3072, 5120 logn LOGN
   'h07008000080002e0020,  // 405 add 2048, 2048, 11776 logn LOGN
   'h0200800008000000020,  // 406 ifft 2048, 2048, 0 logn LOGN
   'h1600800008000000020,  // 407 toint 2048, 2048, 0 logn LOGN
   'h1500800008000000020,  // 408 tofloat 2048, 2048, 0 logn LOGN
   'h0b00a00704000120020,  // 409 mul 2560, WORDS+1024, 4608 logn LOGN
   'h0b02e0070c000160020,  // 410 mul 11776, WORDS+3072, 5632 logn LOGN
   'h0700a0000a0002e0020,  // 411 add 2560, 2560, 11776 logn LOGN
   'h0200a0000a000000020,  // 412 ifft 2560, 2560, 0 logn LOGN
   'h1600a0000a000000020,  // 413 toint 2560, 2560, 0 logn LOGN
   'h1500a0000a000000020,  // 414 tofloat 2560, 2560, 0 logn LOGN
   'h1502e00002000000020,  // 415 tofloat 11776, 512, 0 logn LOGN
   'h080080002e000080020,  // 416 sub 2048, 11776, 2048 logn LOGN
   'h0900a0000a000000020,  // 417 neg 2560, 2560, 0 logn LOGN
   'h0600400008000000020,  // 418 copy 1024, 2048, 0 logn LOGN
   'h0d00400004000000020,  // 419 mulselfadj 1024, 1024, 0 logn LOGN
   'h0d02e0000a000000020,  // 420 mulselfadj 11776, 2560, 0 logn LOGN
   'h0702e0002e000040020,  // 421 add 11776, 11776, 1024 logn LOGN
   'h2000024200100000001,  // 422 fill 36, LOGN+16, 0 logn 1
   'h3c0015f000000000000,  // 423 call 351, 0, 0
   'h3a00168c000007ff800,  // 424 jump_if_equal 360, X, 32760
   'h3800174c00000800000,  // 425 jump_if_below 372, X, 32768
   'h1600800008000000020,  // 426 toint 2048, 2048, 0 logn LOGN
   'h1600a0000a000000020,  // 427 toint 2560, 2560, 0 logn LOGN
   'h3d00000000000000000,  // 428 return 0, 0, 0
   // bad_signature
   'h3e00000000070000000,  // 429 finish 0, 7, 0
   // bad_size
   'h3e00000000030000000,  // 430 finish 0, 3, 0
   // sample(1)
   'h2600c01008019180000,  // 431 sample_im 3073, 2049, NODE+6144
   'h08008010080100c0101,  // 432 sub 2049, 2049, 3073 logn 1
   'h0b008010080191a0001,  // 433 mul 2049, 2049, NODE+6656 logn 1
   'h0700401004010080101,  // 434 add 1025, 1025, 2049 logn 1
   'h2500401004019180000,  // 435 sample_re 1025, 1025, NODE+6144
   'h3d00000000000000000,  // 436 return 0, 0, 0
   // sample(2)
   'h3b001da100000002c00,  // 437 jump_unless_equal 474, OPERATION, 44
   'h0800801008020080301,  // 438 sub 2049, 2050, 2051 logn 1
   'h1000401008020002a02,  // 439 split 1025, 2050, 42 logn 2
   'h0c00801008010002601,  // 440 muladj 2049, 2049, 38 logn 1
   'h0e00801008010002801,  // 441 mulconst 2049, 2049, 40 logn 1
   'h3090000900007000000,  // 442 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 443 shift_right NODE, NODE, 1
   'h2600c01008019180000,  // 444 sample_im 3073, 2049, NODE+6144
   'h08008010080100c0101,  // 445 sub 2049, 2049, 3073 logn 1
   'h0b0002900c010002601,  // 446 mul 41, 3073, 38 logn 1
   'h0b008010080191a0001,  // 447 mul 2049, 2049, NODE+6656 logn 1
   'h0e00029000290002701,  // 448 mulconst 41, 41, 39 logn 1
   'h0700401004010080101,  // 449 add 1025, 1025, 2049 logn 1
   'h2500401004019180000,  // 450 sample_re 1025, 1025, NODE+6144
   'h3090000900009000000,  // 451 plus NODE, NODE, NODE
   'h3190000900007000000,  // 452 minus NODE, NODE, WORDS
   'h0700c02004010002901,  // 453 add 3074, 1025, 41 logn 1
   'h0800c03004010002901,  // 454 sub 3075, 1025, 41 logn 1
   'h08008020080200c0202,  // 455 sub 2050, 2050, 3074 logn 2
   'h0b008020080291c0002,  // 456 mul 2050, 2050, NODE+7168 logn 2
   'h0700402004020080202,  // 457 add 1026, 1026, 2050 logn 2
   'h0800801004020040301,  // 458 sub 2049, 1026, 1027 logn 1
   'h1000401004020002a02,  // 459 split 1025, 1026, 42 logn 2
   'h0c00801008010002601,  // 460 muladj 2049, 2049, 38 logn 1
   'h0e00801008010002801,  // 461 mulconst 2049, 2049, 40 logn 1
   'h3390000900000000100,  // 462 shift_right NODE, NODE, 1
   'h2600c01008019180000,  // 463 sample_im 3073, 2049, NODE+6144
   'h08008010080100c0101,  // 464 sub 2049, 2049, 3073 logn 1
   'h0b0002900c010002601,  // 465 mul 41, 3073, 38 logn 1
   'h0b008010080191a0001,  // 466 mul 2049, 2049, NODE+6656 logn 1
   'h0e00029000290002701,  // 467 mulconst 41, 41, 39 logn 1
   'h0700401004010080101,  // 468 add 1025, 1025, 2049 logn 1
   'h2500401004019180000,  // 469 sample_re 1025, 1025, NODE+6144
   'h3090000900009000000,  // 470 plus NODE, NODE, NODE
   'h0700402004010002901,  // 471 add 1026, 1025, 41 logn 1
   'h0800403004010002901,  // 472 sub 1027, 1025, 41 logn 1
   'h3d00000000000000000,  // 473 return 0, 0, 0
   'h1000401008020080102,  // 474 split 1025, 2050, 2049 logn 2
   'h3090000900007000000,  // 475 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 476 shift_right NODE, NODE, 1
   'h3c001af000000000000,  // 477 call 431, 0, 0
   'h3090000900009000000,  // 478 plus NODE, NODE, NODE
   'h3190000900007000000,  // 479 minus NODE, NODE, WORDS
   'h1100c020040100c0102,  // 480 merge 3074, 1025, 3073 logn 2
   'h08008020080200c0202,  // 481 sub 2050, 2050, 3074 logn 2
   'h0b008020080291c0002,  // 482 mul 2050, 2050, NODE+7168 logn 2
   'h0700402004020080202,  // 483 add 1026, 1026, 2050 logn 2
   'h1000401004020080102,  // 484 split 1025, 1026, 2049 logn 2
   'h3390000900000000100,  // 485 shift_right NODE, NODE, 1
   'h3c001af000000000000,  // 486 call 431, 0, 0
   'h3090000900009000000,  // 487 plus NODE, NODE, NODE
   'h11004020040100c0102,  // 488 merge 1026, 1025, 3073 logn 2
   'h3d00000000000000000,  // 489 return 0, 0, 0
   // sample(3)
   'h1000402008040080203,  // 490 split 1026, 2052, 2050 logn 3
   'h3090000900007000000,  // 491 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 492 shift_right NODE, NODE, 1
   'h3c001b5000000000000,  // 493 call 437, 0, 0
   'h3090000900009000000,  // 494 plus NODE, NODE, NODE
   'h3190000900007000000,  // 495 minus NODE, NODE, WORDS
   'h1100c040040200c0203,  // 496 merge 3076, 1026, 3074 logn 3
   'h08008040080400c0403,  // 497 sub 2052, 2052, 3076 logn 3
   'h0b008040080491e0003,  // 498 mul 2052, 2052, NODE+7680 logn 3
   'h0700404004040080403,  // 499 add 1028, 1028, 2052 logn 3
   'h1000402004040080203,  // 500 split 1026, 1028, 2050 logn 3
   'h3390000900000000100,  // 501 shift_right NODE, NODE, 1
   'h3c001b5000000000000,  // 502 call 437, 0, 0
   'h3090000900009000000,  // 503 plus NODE, NODE, NODE
   'h11004040040200c0203,  // 504 merge 1028, 1026, 3074 logn 3
   'h3d00000000000000000,  // 505 return 0, 0, 0
   // sample(4)
   'h1000404008080080404,  // 506 split 1028, 2056, 2052 logn 4
   'h3090000900007000000,  // 507 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 508 shift_right NODE, NODE, 1
   'h3c001ea000000000000,  // 509 call 490, 0, 0
   'h3090000900009000000,  // 510 plus NODE, NODE, NODE
   'h3190000900007000000,  // 511 minus NODE, NODE, WORDS
   'h1100c080040400c0404,  // 512 merge 3080, 1028, 3076 logn 4
   'h08008080080800c0804,  // 513 sub 2056, 2056, 3080 logn 4
   'h0b00808008089200004,  // 514 mul 2056, 2056, NODE+8192 logn 4
   'h0700408004080080804,  // 515 add 1032, 1032, 2056 logn 4
   'h1000404004080080404,  // 516 split 1028, 1032, 2052 logn 4
   'h3390000900000000100,  // 517 shift_right NODE, NODE, 1
   'h3c001ea000000000000,  // 518 call 490, 0, 0
   'h3090000900009000000,  // 519 plus NODE, NODE, NODE
   'h11004080040400c0404,  // 520 merge 1032, 1028, 3076 logn 4
   'h3d00000000000000000,  // 521 return 0, 0, 0
   // sample(5)
   'h1000408008100080805,  // 522 split 1032, 2064, 2056 logn 5
   'h3090000900007000000,  // 523 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 524 shift_right NODE, NODE, 1
   'h3c001fa000000000000,  // 525 call 506, 0, 0
   'h3090000900009000000,  // 526 plus NODE, NODE, NODE
   'h3190000900007000000,  // 527 minus NODE, NODE, WORDS
   'h1100c100040800c0805,  // 528 merge 3088, 1032, 3080 logn 5
   'h08008100081000c1005,  // 529 sub 2064, 2064, 3088 logn 5
   'h0b00810008109220005,  // 530 mul 2064, 2064, NODE+8704 logn 5
   'h0700410004100081005,  // 531 add 1040, 1040, 2064 logn 5
   'h1000408004100080805,  // 532 split 1032, 1040, 2056 logn 5
   'h3390000900000000100,  // 533 shift_right NODE, NODE, 1
   'h3c001fa000000000000,  // 534 call 506, 0, 0
   'h3090000900009000000,  // 535 plus NODE, NODE, NODE
   'h11004100040800c0805,  // 536 merge 1040, 1032, 3080 logn 5
   'h3d00000000000000000,  // 537 return 0, 0, 0
   // sample(6)
   'h1000410008200081006,  // 538 split 1040, 2080, 2064 logn 6
   'h3090000900007000000,  // 539 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 540 shift_right NODE, NODE, 1
   'h3c0020a000000000000,  // 541 call 522, 0, 0
   'h3090000900009000000,  // 542 plus NODE, NODE, NODE
   'h3190000900007000000,  // 543 minus NODE, NODE, WORDS
   'h1100c200041000c1006,  // 544 merge 3104, 1040, 3088 logn 6
   'h08008200082000c2006,  // 545 sub 2080, 2080, 3104 logn 6
   'h0b00820008209240006,  // 546 mul 2080, 2080, NODE+9216 logn 6
   'h0700420004200082006,  // 547 add 1056, 1056, 2080 logn 6
   'h1000410004200081006,  // 548 split 1040, 1056, 2064 logn 6
   'h3390000900000000100,  // 549 shift_right NODE, NODE, 1
   'h3c0020a000000000000,  // 550 call 522, 0, 0
   'h3090000900009000000,  // 551 plus NODE, NODE, NODE
   'h11004200041000c1006,  // 552 merge 1056, 1040, 3088 logn 6
   'h3d00000000000000000,  // 553 return 0, 0, 0
   // sample(7)
   'h1000420008400082007,  // 554 split 1056, 2112, 2080 logn 7
   'h3090000900007000000,  // 555 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 556 shift_right NODE, NODE, 1
   'h3c0021a000000000000,  // 557 call 538, 0, 0
   'h3090000900009000000,  // 558 plus NODE, NODE, NODE
   'h3190000900007000000,  // 559 minus NODE, NODE, WORDS
   'h1100c400042000c2007,  // 560 merge 3136, 1056, 3104 logn 7
   'h08008400084000c4007,  // 561 sub 2112, 2112, 3136 logn 7
   'h0b00840008409260007,  // 562 mul 2112, 2112, NODE+9728 logn 7
   'h0700440004400084007,  // 563 add 1088, 1088, 2112 logn 7
   'h1000420004400082007,  // 564 split 1056, 1088, 2080 logn 7
   'h3390000900000000100,  // 565 shift_right NODE, NODE, 1
   'h3c0021a000000000000,  // 566 call 538, 0, 0
   'h3090000900009000000,  // 567 plus NODE, NODE, NODE
   'h11004400042000c2007,  // 568 merge 1088, 1056, 3104 logn 7
   'h3d00000000000000000,  // 569 return 0, 0, 0
   // sample(8)
   'h1000440008800084008,  // 570 split 1088, 2176, 2112 logn 8
   'h3090000900007000000,  // 571 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 572 shift_right NODE, NODE, 1
   'h3c0022a000000000000,  // 573 call 554, 0, 0
   'h3090000900009000000,  // 574 plus NODE, NODE, NODE
   'h3190000900007000000,  // 575 minus NODE, NODE, WORDS
   'h1100c800044000c4008,  // 576 merge 3200, 1088, 3136 logn 8
   'h08008800088000c8008,  // 577 sub 2176, 2176, 3200 logn 8
   'h0b00880008809280008,  // 578 mul 2176, 2176, NODE+10240 logn 8
   'h0700480004800088008,  // 579 add 1152, 1152, 2176 logn 8
   'h1000440004800084008,  // 580 split 1088, 1152, 2112 logn 8
   'h3390000900000000100,  // 581 shift_right NODE, NODE, 1
   'h3c0022a000000000000,  // 582 call 554, 0, 0
   'h3090000900009000000,  // 583 plus NODE, NODE, NODE
   'h11004800044000c4008,  // 584 merge 1152, 1088, 3136 logn 8
   'h3d00000000000000000,  // 585 return 0, 0, 0
   // sample(9)
   'h1000480009000088009,  // 586 split 1152, 2304, 2176 logn 9
   'h3090000900007000000,  // 587 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 588 shift_right NODE, NODE, 1
   'h3c0023a000000000000,  // 589 call 570, 0, 0
   'h3090000900009000000,  // 590 plus NODE, NODE, NODE
   'h3190000900007000000,  // 591 minus NODE, NODE, WORDS
   'h1100d000048000c8009,  // 592 merge 3328, 1152, 3200 logn 9
   'h08009000090000d0009,  // 593 sub 2304, 2304, 3328 logn 9
   'h0b009000090092a0009,  // 594 mul 2304, 2304, NODE+10752 logn 9
   'h0700500005000090009,  // 595 add 1280, 1280, 2304 logn 9
   'h1000480005000088009,  // 596 split 1152, 1280, 2176 logn 9
   'h3390000900000000100,  // 597 shift_right NODE, NODE, 1
   'h3c0023a000000000000,  // 598 call 570, 0, 0
   'h3090000900009000000,  // 599 plus NODE, NODE, NODE
   'h11005000048000c8009,  // 600 merge 1280, 1152, 3200 logn 9
   'h3d00000000000000000,  // 601 return 0, 0, 0
   // sample(10)
   'h100050000a00009000a,  // 602 split 1280, 2560, 2304 logn 10
   'h3090000900007000000,  // 603 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 604 shift_right NODE, NODE, 1
   'h3c0024a000000000000,  // 605 call 586, 0, 0
   'h3090000900009000000,  // 606 plus NODE, NODE, NODE
   'h3190000900007000000,  // 607 minus NODE, NODE, WORDS
   'h1100e000050000d000a,  // 608 merge 3584, 1280, 3328 logn 10
   'h0800a0000a0000e000a,  // 609 sub 2560, 2560, 3584 logn 10
   'h0b00a0000a0092c000a,  // 610 mul 2560, 2560, NODE+11264 logn 10
   'h07006000060000a000a,  // 611 add 1536, 1536, 2560 logn 10
   'h100050000600009000a,  // 612 split 1280, 1536, 2304 logn 10
   'h3390000900000000100,  // 613 shift_right NODE, NODE, 1
   'h3c0024a000000000000,  // 614 call 586, 0, 0
   'h3090000900009000000,  // 615 plus NODE, NODE, NODE
   'h11006000050000d000a,  // 616 merge 1536, 1280, 3328 logn 10
   'h3d00000000000000000   // 617 return 0, 0, 0
};

endpackage
