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
   DoMatch = 47,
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
typedef 633 InstructionCount;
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

Bit#(75) instructions[633] = {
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
   'h3a0011e000000000000,  //  19 jump_if_equal 286, 0, 0
   'h3a00123000000000000,  //  20 jump_if_equal 291, 0, 0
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
   'h3c0013f000000000000,  //  36 call 319, 0, 0
   'h32c0000300012ffff00,  //  37 shift_left X, REPEATS+1, LOGN-1
   'h3b00028100000002100,  //  38 jump_unless_equal 40, OPERATION, 33
   'h3060000500000000000,  //  39 plus B, A, 0
   'h34d0000400007ffff00,  //  40 mask Y, DST, WORDS-1
   'h3b00142d00000000000,  //  41 jump_unless_equal 322, Y, 0
   'h39001424000002e0100,  //  42 jump_unless_below 322, DST, 11777
   'h30d000040000c000000,  //  43 plus Y, DST, X
   'h3900142d000002e0100,  //  44 jump_unless_below 322, Y, 11777
   'h34d0000500007ffff00,  //  45 mask Y, A, WORDS-1
   'h3b00142d00000000000,  //  46 jump_unless_equal 322, Y, 0
   'h39001425000002e0100,  //  47 jump_unless_below 322, A, 11777
   'h30d000050000c000000,  //  48 plus Y, A, X
   'h3900142d000002e0100,  //  49 jump_unless_below 322, Y, 11777
   'h34d0000600007ffff00,  //  50 mask Y, B, WORDS-1
   'h3b00142d00000000000,  //  51 jump_unless_equal 322, Y, 0
   'h39001426000002e0100,  //  52 jump_unless_below 322, B, 11777
   'h30d000060000c000000,  //  53 plus Y, B, X
   'h3900142d000002e0100,  //  54 jump_unless_below 322, Y, 11777
   'h3b00044100000002500,  //  55 jump_unless_equal 68, OPERATION, 37
   'h30d000040000c000000,  //  56 plus Y, DST, X
   'h390003c50000d000000,  //  57 jump_unless_below 60, A, Y
   'h30d000050000c000000,  //  58 plus Y, A, X
   'h380014340000d000000,  //  59 jump_if_below 323, DST, Y
   'h30d000040000c000000,  //  60 plus Y, DST, X
   'h390004060000d000000,  //  61 jump_unless_below 64, B, Y
   'h30d000060000c000000,  //  62 plus Y, B, X
   'h380014340000d000000,  //  63 jump_if_below 323, DST, Y
   'h30d000050000c000000,  //  64 plus Y, A, X
   'h390004460000d000000,  //  65 jump_unless_below 68, B, Y
   'h30d000060000c000000,  //  66 plus Y, B, X
   'h380014350000d000000,  //  67 jump_if_below 323, A, Y
   'h3a00049400005000000,  //  68 jump_if_equal 73, DST, A
   'h30d000040000c000000,  //  69 plus Y, DST, X
   'h390004950000d000000,  //  70 jump_unless_below 73, A, Y
   'h30d000050000c000000,  //  71 plus Y, A, X
   'h380014340000d000000,  //  72 jump_if_below 323, DST, Y
   'h3a0004e400006000000,  //  73 jump_if_equal 78, DST, B
   'h30d000040000c000000,  //  74 plus Y, DST, X
   'h390004e60000d000000,  //  75 jump_unless_below 78, B, Y
   'h30d000060000c000000,  //  76 plus Y, B, X
   'h380014340000d000000,  //  77 jump_if_below 323, DST, Y
   'h3c10030000000000000,  //  78 call OPERATION+48, 0, 0
   'h3a00056000000000000,  //  79 jump_if_equal 86, 0, 0
   'h3a00144000000000000,  //  80 jump_if_equal 324, 0, 0
   'h3a00146000000000000,  //  81 jump_if_equal 326, 0, 0
   'h3a00148000000000000,  //  82 jump_if_equal 328, 0, 0
   'h3a0014d000000000000,  //  83 jump_if_equal 333, 0, 0
   'h3a00150000000000000,  //  84 jump_if_equal 336, 0, 0
   'h3a00155000000000000,  //  85 jump_if_equal 341, 0, 0
   'h3040000400007000000,  //  86 plus DST, DST, WORDS
   'h3050000500007000000,  //  87 plus A, A, WORDS
   'h3060000600007000000,  //  88 plus B, B, WORDS
   'h30300003ffff0000000,  //  89 plus REPEATS, REPEATS-1, 0
   'h3b0004e300000ffff00,  //  90 jump_unless_equal 78, REPEATS, -1
   'h3d00000000000000000,  //  91 return 0, 0, 0
   // absorb
   'h3c0015d000000000000,  //  92 call 349, 0, 0
   'h39001424000002e0100,  //  93 jump_unless_below 322, DST, 11777
   'h30d0000400000000d00,  //  94 plus Y, DST, 13
   'h3900142d000002e0100,  //  95 jump_unless_below 322, Y, 11777
   'h39001425000002e0100,  //  96 jump_unless_below 322, A, 11777
   'h30d000050000c000000,  //  97 plus Y, A, X
   'h3900142d000002e0100,  //  98 jump_unless_below 322, Y, 11777
   'h30d0000400000000d00,  //  99 plus Y, DST, 13
   'h390006750000d000000,  // 100 jump_unless_below 103, A, Y
   'h30d000050000c000000,  // 101 plus Y, A, X
   'h380014340000d000000,  // 102 jump_if_below 323, DST, Y
   'h2800000400000000000,  // 103 restore 0, DST, 0
   'h2a00000500006000000,  // 104 absorb 0, A, B
   'h2940000000000000000,  // 105 save DST, 0, 0
   'h3d00000000000000000,  // 106 return 0, 0, 0
   // flip
   'h39001424000002e0100,  // 107 jump_unless_below 322, DST, 11777
   'h30d0000400000000d00,  // 108 plus Y, DST, 13
   'h3900142d000002e0100,  // 109 jump_unless_below 322, Y, 11777
   'h2800000400000000000,  // 110 restore 0, DST, 0
   'h2b00000000000000000,  // 111 pad 0, 0, 0
   'h2940000000000000000,  // 112 save DST, 0, 0
   'h3d00000000000000000,  // 113 return 0, 0, 0
   // squeeze
   'h3c0015d000000000000,  // 114 call 349, 0, 0
   'h39001425000002e0100,  // 115 jump_unless_below 322, A, 11777
   'h30d0000500000000d00,  // 116 plus Y, A, 13
   'h3900142d000002e0100,  // 117 jump_unless_below 322, Y, 11777
   'h39001424000002e0100,  // 118 jump_unless_below 322, DST, 11777
   'h30d000040000c000000,  // 119 plus Y, DST, X
   'h3900142d000002e0100,  // 120 jump_unless_below 322, Y, 11777
   'h30d0000500000000d00,  // 121 plus Y, A, 13
   'h390007d40000d000000,  // 122 jump_unless_below 125, DST, Y
   'h30d000040000c000000,  // 123 plus Y, DST, X
   'h380014350000d000000,  // 124 jump_if_below 323, A, Y
   'h2800000500000000000,  // 125 restore 0, A, 0
   'h2c40000000006000000,  // 126 squeeze DST, 0, B
   'h2950000000000000000,  // 127 save A, 0, 0
   'h3d00000000000000000,  // 128 return 0, 0, 0
   // hash_to_point
   'h3c0013f000000000000,  // 129 call 319, 0, 0
   'h34d0000400007ffff00,  // 130 mask Y, DST, WORDS-1
   'h3b00142d00000000000,  // 131 jump_unless_equal 322, Y, 0
   'h39001425000002e0100,  // 132 jump_unless_below 322, A, 11777
   'h30d0000500000000d00,  // 133 plus Y, A, 13
   'h3900142d000002e0100,  // 134 jump_unless_below 322, Y, 11777
   'h39001424000002e0100,  // 135 jump_unless_below 322, DST, 11777
   'h30d0000400007000000,  // 136 plus Y, DST, WORDS
   'h3900142d000002e0100,  // 137 jump_unless_below 322, Y, 11777
   'h30d0000500000000d00,  // 138 plus Y, A, 13
   'h390008e40000d000000,  // 139 jump_unless_below 142, DST, Y
   'h30d0000400007000000,  // 140 plus Y, DST, WORDS
   'h380014350000d000000,  // 141 jump_if_below 323, A, Y
   'h2800000500000000000,  // 142 restore 0, A, 0
   'h2d40000000000000020,  // 143 point DST, 0, 0 logn LOGN
   'h3d00000000000000000,  // 144 return 0, 0, 0
   // complete
   'h3c0013f000000000000,  // 145 call 319, 0, 0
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
   'h3c00162000000000000,  // 165 call 354, 0, 0
   'h3b0016bc00000000000,  // 166 jump_unless_equal 363, X, 0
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
   'h3c0016c000000000000,  // 194 call 364, 0, 0
   'h3d00000000000000000,  // 195 return 0, 0, 0
   // expand
   'h3c0013f000000000000,  // 196 call 319, 0, 0
   'h3080000000000000000,  // 197 plus KEY, 0, 0
   'h3050000006000000000,  // 198 plus A, 1536, 0
   'h3c0016c000000000000,  // 199 call 364, 0, 0
   'h1501000006000000020,  // 200 tofloat 4096, 1536, 0 logn LOGN
   'h0101000010000000020,  // 201 fft 4096, 4096, 0 logn LOGN
   'h3050000004000000000,  // 202 plus A, 1024, 0
   'h3c0016c000000000000,  // 203 call 364, 0, 0
   'h1501200004000000020,  // 204 tofloat 4608, 1024, 0 logn LOGN
   'h0101200012000000020,  // 205 fft 4608, 4608, 0 logn LOGN
   'h305000000a000000000,  // 206 plus A, 2560, 0
   'h3c0016c000000000000,  // 207 call 364, 0, 0
   'h150140000a000000020,  // 208 tofloat 5120, 2560, 0 logn LOGN
   'h0101400014000000020,  // 209 fft 5120, 5120, 0 logn LOGN
   'h3050000008000000000,  // 210 plus A, 2048, 0
   'h3c0016c000000000000,  // 211 call 364, 0, 0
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
   'h3c00162000000000000,  // 228 call 354, 0, 0
   'h3b0016bc00000000000,  // 229 jump_unless_equal 363, X, 0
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
   'h3c00155000000000000,  // 244 call 341, 0, 0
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
   'h3c00155000000000000,  // 264 call 341, 0, 0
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
   'h3c0013f000000000000,  // 281 call 319, 0, 0
   'h3b0016b800002000000,  // 282 jump_unless_equal 363, KEY, LOGN
   'h3c00176000000000000,  // 283 call 374, 0, 0
   'h3c00182000000000000,  // 284 call 386, 0, 0
   'h3d00000000000000000,  // 285 return 0, 0, 0
   // sign_dyn
   'h3c0013f000000000000,  // 286 call 319, 0, 0
   'h3c00176000000000000,  // 287 call 374, 0, 0
   'h3c000c4000000000000,  // 288 call 196, 0, 0
   'h3c00182000000000000,  // 289 call 386, 0, 0
   'h3d00000000000000000,  // 290 return 0, 0, 0
   // verify
   'h3c0013f000000000000,  // 291 call 319, 0, 0
   'h0300e00004000000020,  // 292 ntt 3584, 1024, 0 logn LOGN
   'h2002e00000030000020,  // 293 fill 11776, 3, 0 logn LOGN
   'h1500c0000a000000020,  // 294 tofloat 3072, 2560, 0 logn LOGN
   'h0700c0000c0002e0020,  // 295 add 3072, 3072, 11776 logn LOGN
   'h1600c0000c000000020,  // 296 toint 3072, 3072, 0 logn LOGN
   'h1602e0002e000000020,  // 297 toint 11776, 11776, 0 logn LOGN
   'h1300c0000c0002e0020,  // 298 subq 3072, 3072, 11776 logn LOGN
   'h0300c0000c000000020,  // 299 ntt 3072, 3072, 0 logn LOGN
   'h1400c0000c0000e0020,  // 300 mulq 3072, 3072, 3584 logn LOGN
   'h0400c0000c000000020,  // 301 intt 3072, 3072, 0 logn LOGN
   'h1300c000020000c0020,  // 302 subq 3072, 512, 3072 logn LOGN
   'h1500c0000c000000020,  // 303 tofloat 3072, 3072, 0 logn LOGN
   'h2000024000050000001,  // 304 fill 36, 5, 0 logn 1
   'h0e02e0000c000002420,  // 305 mulconst 11776, 3072, 36 logn LOGN
   'h1602e0002e000000020,  // 306 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  // 307 tofloat 11776, 11776, 0 logn LOGN
   'h2000024000020000001,  // 308 fill 36, 2, 0 logn 1
   'h0e02e0002e000002420,  // 309 mulconst 11776, 11776, 36 logn LOGN
   'h0800c0000c0002e0020,  // 310 sub 3072, 3072, 11776 logn LOGN
   'h1500e0000a000000020,  // 311 tofloat 3584, 2560, 0 logn LOGN
   'h0d00c0000c000000020,  // 312 mulselfadj 3072, 3072, 0 logn LOGN
   'h0d02e0000e000000020,  // 313 mulselfadj 11776, 3584, 0 logn LOGN
   'h0702e0002e0000c0020,  // 314 add 11776, 11776, 3072 logn LOGN
   'h2000024200100000001,  // 315 fill 36, LOGN+16, 0 logn 1
   'h3c00162000000000000,  // 316 call 354, 0, 0
   'h38001bcc00000800000,  // 317 jump_if_below 444, X, 32768
   'h3d00000000000000000,  // 318 return 0, 0, 0
   // take_size
   'h39001bd2ffff0000a00,  // 319 jump_unless_below 445, LOGN-1, 10
   'h3270000000012ffff00,  // 320 shift_left WORDS, 1, LOGN-1
   'h3d00000000000000000,  // 321 return 0, 0, 0
   // bad_address
   'h3e00000000040000000,  // 322 finish 0, 4, 0
   // overlap
   'h3e00000000050000000,  // 323 finish 0, 5, 0
   // quotient
   'h2140000500006000020,  // 324 quotient DST, A, B logn LOGN
   'h3d00000000000000000,  // 325 return 0, 0, 0
   // sqrt
   'h2240000500000000020,  // 326 root DST, A, 0 logn LOGN
   'h3d00000000000000000,  // 327 return 0, 0, 0
   // div
   'h0d02e00600000000020,  // 328 mulselfadj 11776, B, 0 logn LOGN
   'h2302e0002e000000020,  // 329 invert 11776, 11776, 0 logn LOGN
   'h0f02e006000002e0020,  // 330 mulautoadj 11776, B, 11776 logn LOGN
   'h0c400005000002e0020,  // 331 muladj DST, A, 11776 logn LOGN
   'h3d00000000000000000,  // 332 return 0, 0, 0
   // divautoadj
   'h2302e00600000000020,  // 333 invert 11776, B, 0 logn LOGN
   'h0f400005000002e0020,  // 334 mulautoadj DST, A, 11776 logn LOGN
   'h3d00000000000000000,  // 335 return 0, 0, 0
   // invnorm2
   'h0d02e00500000000020,  // 336 mulselfadj 11776, A, 0 logn LOGN
   'h0d40000600000000020,  // 337 mulselfadj DST, B, 0 logn LOGN
   'h074000002e004000020,  // 338 add DST, 11776, DST logn LOGN
   'h2340000400000000020,  // 339 invert DST, DST, 0 logn LOGN
   'h3d00000000000000000,  // 340 return 0, 0, 0
   // ldl
   'h0d02e00500000000020,  // 341 mulselfadj 11776, A, 0 logn LOGN
   'h2302e0002e000000020,  // 342 invert 11776, 11776, 0 logn LOGN
   'h0f02e005000002e0020,  // 343 mulautoadj 11776, A, 11776 logn LOGN
   'h0c02e006000002e0020,  // 344 muladj 11776, B, 11776 logn LOGN
   'h0c6000002e006000020,  // 345 muladj B, 11776, B logn LOGN
   'h0840000400006000020,  // 346 sub DST, DST, B logn LOGN
   'h0a6000002e000000020,  // 347 adj B, 11776, 0 logn LOGN
   'h3d00000000000000000,  // 348 return 0, 0, 0
   // count_words
   'h33c0000600000000400,  // 349 shift_right X, B, 4
   'h34d0000600000000f00,  // 350 mask Y, B, 15
   'h3a00161d00000000000,  // 351 jump_if_equal 353, Y, 0
   'h30c0000c00010000000,  // 352 plus X, X+1, 0
   'h3d00000000000000000,  // 353 return 0, 0, 0
   // fold_and_compare
   'h30a0000200000000000,  // 354 plus LEVEL, LOGN, 0
   'h3a00168a00000000100,  // 355 jump_if_equal 360, LEVEL, 1
   'h30a0000affff0000000,  // 356 plus LEVEL, LEVEL-1, 0
   'h32d000000001affff00,  // 357 shift_left Y, 1, LEVEL-1
   'h0702e0002e00d2e00a0,  // 358 add 11776, 11776, Y+11776 logn LEVEL
   'h3b00164a00000000100,  // 359 jump_unless_equal 356, LEVEL, 1
   'h0802e0002e000002401,  // 360 sub 11776, 11776, 36 logn 1
   'h27c000002e000000000,  // 361 peek X, 11776, 0
   'h3d00000000000000000,  // 362 return 0, 0, 0
   // bad_key
   'h3e00000000060000000,  // 363 finish 0, 6, 0
   // require_small
   'h1502e00500000000020,  // 364 tofloat 11776, A, 0 logn LOGN
   'h20000240001b0000001,  // 365 fill 36, 27, 0 logn 1
   'h0e02e0002e000002420,  // 366 mulconst 11776, 11776, 36 logn LOGN
   'h1602e0002e000000020,  // 367 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  // 368 tofloat 11776, 11776, 0 logn LOGN
   'h0d02e0002e000000020,  // 369 mulselfadj 11776, 11776, 0 logn LOGN
   'h2000024000060000001,  // 370 fill 36, 6, 0 logn 1
   'h3c00162000000000000,  // 371 call 354, 0, 0
   'h3a0016bc000007ff800,  // 372 jump_if_equal 363, X, 32760
   'h3d00000000000000000,  // 373 return 0, 0, 0
   // require_seeded
   'h2fc0000000080008809,  // 374 match X, 8, 136 logn 9
   'h2fd0000000080000000,  // 375 match Y, 8, 0
   'h3800181d0000c000000,  // 376 jump_if_below 385, Y, X
   'h30b0000000000000000,  // 377 plus COUNT, 0, 0
   'h30d0000000010000000,  // 378 plus Y, 1, 0
   'h2fc00000000800000d0,  // 379 match X, 8, 0 logn Y
   'h30b0000b0000c000000,  // 380 plus COUNT, COUNT, X
   'h30d0000d00010000000,  // 381 plus Y, Y+1, 0
   'h3b0017bd00000000900,  // 382 jump_unless_equal 379, Y, 9
   'h3b00181b00000000800,  // 383 jump_unless_equal 385, COUNT, 8
   'h3e00000000060000100,  // 384 finish 0, 6, 1
   'h3d00000000000000000,  // 385 return 0, 0, 0
   // sign
   'h30b0000000000000000,  // 386 plus COUNT, 0, 0
   'h3a0016bb00000004000,  // 387 jump_if_equal 363, COUNT, 64
   'h30b0000b00010000000,  // 388 plus COUNT, COUNT+1, 0
   'h20000232001b0000001,  // 389 fill 35, LOGN+27, 0 logn 1
   'h2800000000000000000,  // 390 restore 0, 0, 0
   'h2c00020000000003800,  // 391 squeeze 32, 0, 56
   'h2400000000200000000,  // 392 seed 0, 32, 0
   'h2900000000000000000,  // 393 save 0, 0, 0
   'h2000026000040000001,  // 394 fill 38, 4, 0 logn 1
   'h2000027000260000001,  // 395 fill 39, 38, 0 logn 1
   'h2000028000270000001,  // 396 fill 40, 39, 0 logn 1
   'h3090000000000000000,  // 397 plus NODE, 0, 0
   'h1570400002000000020,  // 398 tofloat WORDS+1024, 512, 0 logn LOGN
   'h0170400704000000020,  // 399 fft WORDS+1024, WORDS+1024, 0 logn LOGN
   'h0b70800704000120020,  // 400 mul WORDS+2048, WORDS+1024, 4608 logn LOGN
   'h0b70400704000160020,  // 401 mul WORDS+1024, WORDS+1024, 5632 logn LOGN
   'h2000024000280000001,  // 402 fill 36, 40, 0 logn 1
   'h0e70800708000002420,  // 403 mulconst WORDS+2048, WORDS+2048, 36 logn LOGN
   'h2000024000050000001,  // 404 fill 36, 5, 0 logn 1
   'h0e70400704000002420,  // 405 mulconst WORDS+1024, WORDS+1024, 36 logn LOGN
   'h3c20197000000000000,  // 406 call LOGN+407, 0, 0
   'h3a001a2000000000000,  // 407 jump_if_equal 418, 0, 0
   'h3a001be000000000000,  // 408 jump_if_equal 446, 0, 0
   'h3a001c4000000000000,  // 409 jump_if_equal 452, 0, 0
   'h3a001f9000000000000,  // 410 jump_if_equal 505, 0, 0
   'h3a00209000000000000,  // 411 jump_if_equal 521, 0, 0
   'h3a00219000000000000,  // 412 jump_if_equal 537, 0, 0
   'h3a00229000000000000,  // 413 jump_if_equal 553, 0, 0
   'h3a00239000000000000,  // 414 jump_if_equal 569, 0, 0
   'h3a00249000000000000,  // 415 jump_if_equal 585, 0, 0
   'h3a00259000000000000,  // 416 jump_if_equal 601, 0, 0
   'h3a00269000000000000,  // 417 jump_if_equal 617, 0, 0
   'h0b00800704000100020,  // 418 mul 2048, WORDS+1024, 4096 logn LOGN
   'h0b02e0070c000140020,  // 419 mul 11776, WORDS+3072, 5120 logn LOGN
   'h07008000080002e0020,  // 420 add 2048, 2048, 11776 logn LOGN
   'h0200800008000000020,  // 421 ifft 2048, 2048, 0 logn LOGN
   'h1600800008000000020,  // 422 toint 2048, 2048, 0 logn LOGN
   'h1500800008000000020,  // 423 tofloat 2048, 2048, 0 logn LOGN
   'h0b00a00704000120020,  // 424 mul 2560, WORDS+1024, 4608 logn LOGN
   'h0b02e0070c000160020,  // 425 mul 11776, WORDS+3072, 5632 logn LOGN
   'h0700a0000a0002e0020,  // 426 add 2560, 2560, 11776 logn LOGN
   'h0200a0000a000000020,  // 427 ifft 2560, 2560, 0 logn LOGN
   'h1600a0000a000000020,  // 428 toint 2560, 2560, 0 logn LOGN
   'h1500a0000a000000020,  // 429 tofloat 2560, 2560, 0 logn LOGN
   'h1502e00002000000020,  // 430 tofloat 11776, 512, 0 logn LOGN
   'h080080002e000080020,  // 431 sub 2048, 11776, 2048 logn LOGN
   'h0900a0000a000000020,  // 432 neg 2560, 2560, 0 logn LOGN
   'h0600400008000000020,  // 433 copy 1024, 2048, 0 logn LOGN
   'h0d00400004000000020,  // 434 mulselfadj 1024, 1024, 0 logn LOGN
   'h0d02e0000a000000020,  // 435 mulselfadj 11776, 2560, 0 logn LOGN
   'h0702e0002e000040020,  // 436 add 11776, 11776, 1024 logn LOGN
   'h2000024200100000001,  // 437 fill 36, LOGN+16, 0 logn 1
   'h3c00162000000000000,  // 438 call 354, 0, 0
   'h3a0016bc000007ff800,  // 439 jump_if_equal 363, X, 32760
   'h3800183c00000800000,  // 440 jump_if_below 387, X, 32768
   'h1600800008000000020,  // 441 toint 2048, 2048, 0 logn LOGN
   'h1600a0000a000000020,  // 442 toint 2560, 2560, 0 logn LOGN
   'h3d00000000000000000,  // 443 return 0, 0, 0
   // bad_signature
   'h3e00000000070000000,  // 444 finish 0, 7, 0
   // bad_size
   'h3e00000000030000000,  // 445 finish 0, 3, 0
   // sample(1)
   'h2600c01008019180000,  // 446 sample_im 3073, 2049, NODE+6144
   'h08008010080100c0101,  // 447 sub 2049, 2049, 3073 logn 1
   'h0b008010080191a0001,  // 448 mul 2049, 2049, NODE+6656 logn 1
   'h0700401004010080101,  // 449 add 1025, 1025, 2049 logn 1
   'h2500401004019180000,  // 450 sample_re 1025, 1025, NODE+6144
   'h3d00000000000000000,  // 451 return 0, 0, 0
   // sample(2)
   'h3b001e9100000002c00,  // 452 jump_unless_equal 489, OPERATION, 44
   'h0800801008020080301,  // 453 sub 2049, 2050, 2051 logn 1
   'h1000401008020002a02,  // 454 split 1025, 2050, 42 logn 2
   'h0c00801008010002601,  // 455 muladj 2049, 2049, 38 logn 1
   'h0e00801008010002801,  // 456 mulconst 2049, 2049, 40 logn 1
   'h3090000900007000000,  // 457 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 458 shift_right NODE, NODE, 1
   'h2600c01008019180000,  // 459 sample_im 3073, 2049, NODE+6144
   'h08008010080100c0101,  // 460 sub 2049, 2049, 3073 logn 1
   'h0b0002900c010002601,  // 461 mul 41, 3073, 38 logn 1
   'h0b008010080191a0001,  // 462 mul 2049, 2049, NODE+6656 logn 1
   'h0e00029000290002701,  // 463 mulconst 41, 41, 39 logn 1
   'h0700401004010080101,  // 464 add 1025, 1025, 2049 logn 1
   'h2500401004019180000,  // 465 sample_re 1025, 1025, NODE+6144
   'h3090000900009000000,  // 466 plus NODE, NODE, NODE
   'h3190000900007000000,  // 467 minus NODE, NODE, WORDS
   'h0700c02004010002901,  // 468 add 3074, 1025, 41 logn 1
   'h0800c03004010002901,  // 469 sub 3075, 1025, 41 logn 1
   'h08008020080200c0202,  // 470 sub 2050, 2050, 3074 logn 2
   'h0b008020080291c0002,  // 471 mul 2050, 2050, NODE+7168 logn 2
   'h0700402004020080202,  // 472 add 1026, 1026, 2050 logn 2
   'h0800801004020040301,  // 473 sub 2049, 1026, 1027 logn 1
   'h1000401004020002a02,  // 474 split 1025, 1026, 42 logn 2
   'h0c00801008010002601,  // 475 muladj 2049, 2049, 38 logn 1
   'h0e00801008010002801,  // 476 mulconst 2049, 2049, 40 logn 1
   'h3390000900000000100,  // 477 shift_right NODE, NODE, 1
   'h2600c01008019180000,  // 478 sample_im 3073, 2049, NODE+6144
   'h08008010080100c0101,  // 479 sub 2049, 2049, 3073 logn 1
   'h0b0002900c010002601,  // 480 mul 41, 3073, 38 logn 1
   'h0b008010080191a0001,  // 481 mul 2049, 2049, NODE+6656 logn 1
   'h0e00029000290002701,  // 482 mulconst 41, 41, 39 logn 1
   'h0700401004010080101,  // 483 add 1025, 1025, 2049 logn 1
   'h2500401004019180000,  // 484 sample_re 1025, 1025, NODE+6144
   'h3090000900009000000,  // 485 plus NODE, NODE, NODE
   'h0700402004010002901,  // 486 add 1026, 1025, 41 logn 1
   'h0800403004010002901,  // 487 sub 1027, 1025, 41 logn 1
   'h3d00000000000000000,  // 488 return 0, 0, 0
   'h1000401008020080102,  // 489 split 1025, 2050, 2049 logn 2
   'h3090000900007000000,  // 490 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 491 shift_right NODE, NODE, 1
   'h3c001be000000000000,  // 492 call 446, 0, 0
   'h3090000900009000000,  // 493 plus NODE, NODE, NODE
   'h3190000900007000000,  // 494 minus NODE, NODE, WORDS
   'h1100c020040100c0102,  // 495 merge 3074, 1025, 3073 logn 2
   'h08008020080200c0202,  // 496 sub 2050, 2050, 3074 logn 2
   'h0b008020080291c0002,  // 497 mul 2050, 2050, NODE+7168 logn 2
   'h0700402004020080202,  // 498 add 1026, 1026, 2050 logn 2
   'h1000401004020080102,  // 499 split 1025, 1026, 2049 logn 2
   'h3390000900000000100,  // 500 shift_right NODE, NODE, 1
   'h3c001be000000000000,  // 501 call 446, 0, 0
   'h3090000900009000000,  // 502 plus NODE, NODE, NODE
   'h11004020040100c0102,  // 503 merge 1026, 1025, 3073 logn 2
   'h3d00000000000000000,  // 504 return 0, 0, 0
   // sample(3)
   'h1000402008040080203,  // 505 split 1026, 2052, 2050 logn 3
   'h3090000900007000000,  // 506 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 507 shift_right NODE, NODE, 1
   'h3c001c4000000000000,  // 508 call 452, 0, 0
   'h3090000900009000000,  // 509 plus NODE, NODE, NODE
   'h3190000900007000000,  // 510 minus NODE, NODE, WORDS
   'h1100c040040200c0203,  // 511 merge 3076, 1026, 3074 logn 3
   'h08008040080400c0403,  // 512 sub 2052, 2052, 3076 logn 3
   'h0b008040080491e0003,  // 513 mul 2052, 2052, NODE+7680 logn 3
   'h0700404004040080403,  // 514 add 1028, 1028, 2052 logn 3
   'h1000402004040080203,  // 515 split 1026, 1028, 2050 logn 3
   'h3390000900000000100,  // 516 shift_right NODE, NODE, 1
   'h3c001c4000000000000,  // 517 call 452, 0, 0
   'h3090000900009000000,  // 518 plus NODE, NODE, NODE
   'h11004040040200c0203,  // 519 merge 1028, 1026, 3074 logn 3
   'h3d00000000000000000,  // 520 return 0, 0, 0
   // sample(4)
   'h1000404008080080404,  // 521 split 1028, 2056, 2052 logn 4
   'h3090000900007000000,  // 522 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 523 shift_right NODE, NODE, 1
   'h3c001f9000000000000,  // 524 call 505, 0, 0
   'h3090000900009000000,  // 525 plus NODE, NODE, NODE
   'h3190000900007000000,  // 526 minus NODE, NODE, WORDS
   'h1100c080040400c0404,  // 527 merge 3080, 1028, 3076 logn 4
   'h08008080080800c0804,  // 528 sub 2056, 2056, 3080 logn 4
   'h0b00808008089200004,  // 529 mul 2056, 2056, NODE+8192 logn 4
   'h0700408004080080804,  // 530 add 1032, 1032, 2056 logn 4
   'h1000404004080080404,  // 531 split 1028, 1032, 2052 logn 4
   'h3390000900000000100,  // 532 shift_right NODE, NODE, 1
   'h3c001f9000000000000,  // 533 call 505, 0, 0
   'h3090000900009000000,  // 534 plus NODE, NODE, NODE
   'h11004080040400c0404,  // 535 merge 1032, 1028, 3076 logn 4
   'h3d00000000000000000,  // 536 return 0, 0, 0
   // sample(5)
   'h1000408008100080805,  // 537 split 1032, 2064, 2056 logn 5
   'h3090000900007000000,  // 538 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 539 shift_right NODE, NODE, 1
   'h3c00209000000000000,  // 540 call 521, 0, 0
   'h3090000900009000000,  // 541 plus NODE, NODE, NODE
   'h3190000900007000000,  // 542 minus NODE, NODE, WORDS
   'h1100c100040800c0805,  // 543 merge 3088, 1032, 3080 logn 5
   'h08008100081000c1005,  // 544 sub 2064, 2064, 3088 logn 5
   'h0b00810008109220005,  // 545 mul 2064, 2064, NODE+8704 logn 5
   'h0700410004100081005,  // 546 add 1040, 1040, 2064 logn 5
   'h1000408004100080805,  // 547 split 1032, 1040, 2056 logn 5
   'h3390000900000000100,  // 548 shift_right NODE, NODE, 1
   'h3c00209000000000000,  // 549 call 521, 0, 0
   'h3090000900009000000,  // 550 plus NODE, NODE, NODE
   'h11004100040800c0805,  // 551 merge 1040, 1032, 3080 logn 5
   'h3d00000000000000000,  // 552 return 0, 0, 0
   // sample(6)
   'h1000410008200081006,  // 553 split 1040, 2080, 2064 logn 6
   'h3090000900007000000,  // 554 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 555 shift_right NODE, NODE, 1
   'h3c00219000000000000,  // 556 call 537, 0, 0
   'h3090000900009000000,  // 557 plus NODE, NODE, NODE
   'h3190000900007000000,  // 558 minus NODE, NODE, WORDS
   'h1100c200041000c1006,  // 559 merge 3104, 1040, 3088 logn 6
   'h08008200082000c2006,  // 560 sub 2080, 2080, 3104 logn 6
   'h0b00820008209240006,  // 561 mul 2080, 2080, NODE+9216 logn 6
   'h0700420004200082006,  // 562 add 1056, 1056, 2080 logn 6
   'h1000410004200081006,  // 563 split 1040, 1056, 2064 logn 6
   'h3390000900000000100,  // 564 shift_right NODE, NODE, 1
   'h3c00219000000000000,  // 565 call 537, 0, 0
   'h3090000900009000000,  // 566 plus NODE, NODE, NODE
   'h11004200041000c1006,  // 567 merge 1056, 1040, 3088 logn 6
   'h3d00000000000000000,  // 568 return 0, 0, 0
   // sample(7)
   'h1000420008400082007,  // 569 split 1056, 2112, 2080 logn 7
   'h3090000900007000000,  // 570 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 571 shift_right NODE, NODE, 1
   'h3c00229000000000000,  // 572 call 553, 0, 0
   'h3090000900009000000,  // 573 plus NODE, NODE, NODE
   'h3190000900007000000,  // 574 minus NODE, NODE, WORDS
   'h1100c400042000c2007,  // 575 merge 3136, 1056, 3104 logn 7
   'h08008400084000c4007,  // 576 sub 2112, 2112, 3136 logn 7
   'h0b00840008409260007,  // 577 mul 2112, 2112, NODE+9728 logn 7
   'h0700440004400084007,  // 578 add 1088, 1088, 2112 logn 7
   'h1000420004400082007,  // 579 split 1056, 1088, 2080 logn 7
   'h3390000900000000100,  // 580 shift_right NODE, NODE, 1
   'h3c00229000000000000,  // 581 call 553, 0, 0
   'h3090000900009000000,  // 582 plus NODE, NODE, NODE
   'h11004400042000c2007,  // 583 merge 1088, 1056, 3104 logn 7
   'h3d00000000000000000,  // 584 return 0, 0, 0
   // sample(8)
   'h1000440008800084008,  // 585 split 1088, 2176, 2112 logn 8
   'h3090000900007000000,  // 586 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 587 shift_right NODE, NODE, 1
   'h3c00239000000000000,  // 588 call 569, 0, 0
   'h3090000900009000000,  // 589 plus NODE, NODE, NODE
   'h3190000900007000000,  // 590 minus NODE, NODE, WORDS
   'h1100c800044000c4008,  // 591 merge 3200, 1088, 3136 logn 8
   'h08008800088000c8008,  // 592 sub 2176, 2176, 3200 logn 8
   'h0b00880008809280008,  // 593 mul 2176, 2176, NODE+10240 logn 8
   'h0700480004800088008,  // 594 add 1152, 1152, 2176 logn 8
   'h1000440004800084008,  // 595 split 1088, 1152, 2112 logn 8
   'h3390000900000000100,  // 596 shift_right NODE, NODE, 1
   'h3c00239000000000000,  // 597 call 569, 0, 0
   'h3090000900009000000,  // 598 plus NODE, NODE, NODE
   'h11004800044000c4008,  // 599 merge 1152, 1088, 3136 logn 8
   'h3d00000000000000000,  // 600 return 0, 0, 0
   // sample(9)
   'h1000480009000088009,  // 601 split 1152, 2304, 2176 logn 9
   'h3090000900007000000,  // 602 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 603 shift_right NODE, NODE, 1
   'h3c00249000000000000,  // 604 call 585, 0, 0
   'h3090000900009000000,  // 605 plus NODE, NODE, NODE
   'h3190000900007000000,  // 606 minus NODE, NODE, WORDS
   'h1100d000048000c8009,  // 607 merge 3328, 1152, 3200 logn 9
   'h08009000090000d0009,  // 608 sub 2304, 2304, 3328 logn 9
   'h0b009000090092a0009,  // 609 mul 2304, 2304, NODE+10752 logn 9
   'h0700500005000090009,  // 610 add 1280, 1280, 2304 logn 9
   'h1000480005000088009,  // 611 split 1152, 1280, 2176 logn 9
   'h3390000900000000100,  // 612 shift_right NODE, NODE, 1
   'h3c00249000000000000,  // 613 call 585, 0, 0
   'h3090000900009000000,  // 614 plus NODE, NODE, NODE
   'h11005000048000c8009,  // 615 merge 1280, 1152, 3200 logn 9
   'h3d00000000000000000,  // 616 return 0, 0, 0
   // sample(10)
   'h100050000a00009000a,  // 617 split 1280, 2560, 2304 logn 10
   'h3090000900007000000,  // 618 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 619 shift_right NODE, NODE, 1
   'h3c00259000000000000,  // 620 call 601, 0, 0
   'h3090000900009000000,  // 621 plus NODE, NODE, NODE
   'h3190000900007000000,  // 622 minus NODE, NODE, WORDS
   'h1100e000050000d000a,  // 623 merge 3584, 1280, 3328 logn 10
   'h0800a0000a0000e000a,  // 624 sub 2560, 2560, 3584 logn 10
   'h0b00a0000a0092c000a,  // 625 mul 2560, 2560, NODE+11264 logn 10
   'h07006000060000a000a,  // 626 add 1536, 1536, 2560 logn 10
   'h100050000600009000a,  // 627 split 1280, 1536, 2304 logn 10
   'h3390000900000000100,  // 628 shift_right NODE, NODE, 1
   'h3c00259000000000000,  // 629 call 601, 0, 0
   'h3090000900009000000,  // 630 plus NODE, NODE, NODE
   'h11006000050000d000a,  // 631 merge 1536, 1280, 3328 logn 10
   'h3d00000000000000000   // 632 return 0, 0, 0
};

endpackage
