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
typedef 616 InstructionCount;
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

Bit#(75) instructions[616] = {
   // main
   'h3b00003100000000500,  //   0 jump_unless_equal 3, OPERATION, 5
   'h3c00016000000000000,  //   1 call 22, 0, 0
   'h3e00000000000000000,  //   2 finish 0, 0, 0
   'h39000211ffe00000f00,  //   3 jump_unless_below 33, OPERATION-32, 15
   'h3c1ffe6000000000000,  //   4 call OPERATION-26, 0, 0
   'h3a00015000000000000,  //   5 jump_if_equal 21, 0, 0
   'h3a00022000000000000,  //   6 jump_if_equal 34, 0, 0
   'h3a00022000000000000,  //   7 jump_if_equal 34, 0, 0
   'h3a00022000000000000,  //   8 jump_if_equal 34, 0, 0
   'h3a00022000000000000,  //   9 jump_if_equal 34, 0, 0
   'h3a00022000000000000,  //  10 jump_if_equal 34, 0, 0
   'h3a00022000000000000,  //  11 jump_if_equal 34, 0, 0
   'h3a0005a000000000000,  //  12 jump_if_equal 90, 0, 0
   'h3a00069000000000000,  //  13 jump_if_equal 105, 0, 0
   'h3a00070000000000000,  //  14 jump_if_equal 112, 0, 0
   'h3a0007f000000000000,  //  15 jump_if_equal 127, 0, 0
   'h3a0008f000000000000,  //  16 jump_if_equal 143, 0, 0
   'h3a000c2000000000000,  //  17 jump_if_equal 194, 0, 0
   'h3a00117000000000000,  //  18 jump_if_equal 279, 0, 0
   'h3a0011b000000000000,  //  19 jump_if_equal 283, 0, 0
   'h3a0011e000000000000,  //  20 jump_if_equal 286, 0, 0
   'h3e00000000000000000,  //  21 finish 0, 0, 0
   // zeroize
   'h2002e00000000000005,  //  22 fill 11776, 0, 0 logn 5
   'h2000024000010000001,  //  23 fill 36, 1, 0 logn 1
   'h280000002e000000000,  //  24 restore 0, 11776, 0
   'h2c0002a000000000100,  //  25 squeeze 42, 0, 1
   'h240000002e000000000,  //  26 seed 0, 11776, 0
   'h250002a02e000002400,  //  27 sample_re 42, 11776, 36
   'h2102e0002e0002e0001,  //  28 quotient 11776, 11776, 11776 logn 1
   'h27c000002e000000000,  //  29 peek X, 11776, 0
   'h3080000000000000000,  //  30 plus KEY, 0, 0
   'h0500000000000000000,  //  31 zeroize 0, 0, 0
   'h3d00000000000000000,  //  32 return 0, 0, 0
   // unknown_operation
   'h3e00000000010000000,  //  33 finish 0, 1, 0
   // command
   'h3c0013a000000000000,  //  34 call 314, 0, 0
   'h32c0000300012ffff00,  //  35 shift_left X, REPEATS+1, LOGN-1
   'h3b00026100000002100,  //  36 jump_unless_equal 38, OPERATION, 33
   'h3060000500000000000,  //  37 plus B, A, 0
   'h34d0000400007ffff00,  //  38 mask Y, DST, WORDS-1
   'h3b0013dd00000000000,  //  39 jump_unless_equal 317, Y, 0
   'h390013d4000002e0100,  //  40 jump_unless_below 317, DST, 11777
   'h30d000040000c000000,  //  41 plus Y, DST, X
   'h390013dd000002e0100,  //  42 jump_unless_below 317, Y, 11777
   'h34d0000500007ffff00,  //  43 mask Y, A, WORDS-1
   'h3b0013dd00000000000,  //  44 jump_unless_equal 317, Y, 0
   'h390013d5000002e0100,  //  45 jump_unless_below 317, A, 11777
   'h30d000050000c000000,  //  46 plus Y, A, X
   'h390013dd000002e0100,  //  47 jump_unless_below 317, Y, 11777
   'h34d0000600007ffff00,  //  48 mask Y, B, WORDS-1
   'h3b0013dd00000000000,  //  49 jump_unless_equal 317, Y, 0
   'h390013d6000002e0100,  //  50 jump_unless_below 317, B, 11777
   'h30d000060000c000000,  //  51 plus Y, B, X
   'h390013dd000002e0100,  //  52 jump_unless_below 317, Y, 11777
   'h3b00042100000002500,  //  53 jump_unless_equal 66, OPERATION, 37
   'h30d000040000c000000,  //  54 plus Y, DST, X
   'h390003a50000d000000,  //  55 jump_unless_below 58, A, Y
   'h30d000050000c000000,  //  56 plus Y, A, X
   'h380013e40000d000000,  //  57 jump_if_below 318, DST, Y
   'h30d000040000c000000,  //  58 plus Y, DST, X
   'h390003e60000d000000,  //  59 jump_unless_below 62, B, Y
   'h30d000060000c000000,  //  60 plus Y, B, X
   'h380013e40000d000000,  //  61 jump_if_below 318, DST, Y
   'h30d000050000c000000,  //  62 plus Y, A, X
   'h390004260000d000000,  //  63 jump_unless_below 66, B, Y
   'h30d000060000c000000,  //  64 plus Y, B, X
   'h380013e50000d000000,  //  65 jump_if_below 318, A, Y
   'h3a00047400005000000,  //  66 jump_if_equal 71, DST, A
   'h30d000040000c000000,  //  67 plus Y, DST, X
   'h390004750000d000000,  //  68 jump_unless_below 71, A, Y
   'h30d000050000c000000,  //  69 plus Y, A, X
   'h380013e40000d000000,  //  70 jump_if_below 318, DST, Y
   'h3a0004c400006000000,  //  71 jump_if_equal 76, DST, B
   'h30d000040000c000000,  //  72 plus Y, DST, X
   'h390004c60000d000000,  //  73 jump_unless_below 76, B, Y
   'h30d000060000c000000,  //  74 plus Y, B, X
   'h380013e40000d000000,  //  75 jump_if_below 318, DST, Y
   'h3c1002e000000000000,  //  76 call OPERATION+46, 0, 0
   'h3a00054000000000000,  //  77 jump_if_equal 84, 0, 0
   'h3a0013f000000000000,  //  78 jump_if_equal 319, 0, 0
   'h3a00141000000000000,  //  79 jump_if_equal 321, 0, 0
   'h3a00143000000000000,  //  80 jump_if_equal 323, 0, 0
   'h3a00148000000000000,  //  81 jump_if_equal 328, 0, 0
   'h3a0014b000000000000,  //  82 jump_if_equal 331, 0, 0
   'h3a00150000000000000,  //  83 jump_if_equal 336, 0, 0
   'h3040000400007000000,  //  84 plus DST, DST, WORDS
   'h3050000500007000000,  //  85 plus A, A, WORDS
   'h3060000600007000000,  //  86 plus B, B, WORDS
   'h30300003ffff0000000,  //  87 plus REPEATS, REPEATS-1, 0
   'h3b0004c300000ffff00,  //  88 jump_unless_equal 76, REPEATS, -1
   'h3d00000000000000000,  //  89 return 0, 0, 0
   // absorb
   'h3c00158000000000000,  //  90 call 344, 0, 0
   'h390013d4000002e0100,  //  91 jump_unless_below 317, DST, 11777
   'h30d0000400000000d00,  //  92 plus Y, DST, 13
   'h390013dd000002e0100,  //  93 jump_unless_below 317, Y, 11777
   'h390013d5000002e0100,  //  94 jump_unless_below 317, A, 11777
   'h30d000050000c000000,  //  95 plus Y, A, X
   'h390013dd000002e0100,  //  96 jump_unless_below 317, Y, 11777
   'h30d0000400000000d00,  //  97 plus Y, DST, 13
   'h390006550000d000000,  //  98 jump_unless_below 101, A, Y
   'h30d000050000c000000,  //  99 plus Y, A, X
   'h380013e40000d000000,  // 100 jump_if_below 318, DST, Y
   'h2800000400000000000,  // 101 restore 0, DST, 0
   'h2a00000500006000000,  // 102 absorb 0, A, B
   'h2940000000000000000,  // 103 save DST, 0, 0
   'h3d00000000000000000,  // 104 return 0, 0, 0
   // flip
   'h390013d4000002e0100,  // 105 jump_unless_below 317, DST, 11777
   'h30d0000400000000d00,  // 106 plus Y, DST, 13
   'h390013dd000002e0100,  // 107 jump_unless_below 317, Y, 11777
   'h2800000400000000000,  // 108 restore 0, DST, 0
   'h2b00000000000000000,  // 109 pad 0, 0, 0
   'h2940000000000000000,  // 110 save DST, 0, 0
   'h3d00000000000000000,  // 111 return 0, 0, 0
   // squeeze
   'h3c00158000000000000,  // 112 call 344, 0, 0
   'h390013d5000002e0100,  // 113 jump_unless_below 317, A, 11777
   'h30d0000500000000d00,  // 114 plus Y, A, 13
   'h390013dd000002e0100,  // 115 jump_unless_below 317, Y, 11777
   'h390013d4000002e0100,  // 116 jump_unless_below 317, DST, 11777
   'h30d000040000c000000,  // 117 plus Y, DST, X
   'h390013dd000002e0100,  // 118 jump_unless_below 317, Y, 11777
   'h30d0000500000000d00,  // 119 plus Y, A, 13
   'h390007b40000d000000,  // 120 jump_unless_below 123, DST, Y
   'h30d000040000c000000,  // 121 plus Y, DST, X
   'h380013e50000d000000,  // 122 jump_if_below 318, A, Y
   'h2800000500000000000,  // 123 restore 0, A, 0
   'h2c40000000006000000,  // 124 squeeze DST, 0, B
   'h2950000000000000000,  // 125 save A, 0, 0
   'h3d00000000000000000,  // 126 return 0, 0, 0
   // hash_to_point
   'h3c0013a000000000000,  // 127 call 314, 0, 0
   'h34d0000400007ffff00,  // 128 mask Y, DST, WORDS-1
   'h3b0013dd00000000000,  // 129 jump_unless_equal 317, Y, 0
   'h390013d5000002e0100,  // 130 jump_unless_below 317, A, 11777
   'h30d0000500000000d00,  // 131 plus Y, A, 13
   'h390013dd000002e0100,  // 132 jump_unless_below 317, Y, 11777
   'h390013d4000002e0100,  // 133 jump_unless_below 317, DST, 11777
   'h30d0000400007000000,  // 134 plus Y, DST, WORDS
   'h390013dd000002e0100,  // 135 jump_unless_below 317, Y, 11777
   'h30d0000500000000d00,  // 136 plus Y, A, 13
   'h390008c40000d000000,  // 137 jump_unless_below 140, DST, Y
   'h30d0000400007000000,  // 138 plus Y, DST, WORDS
   'h380013e50000d000000,  // 139 jump_if_below 318, A, Y
   'h2800000500000000000,  // 140 restore 0, A, 0
   'h2d40000000000000020,  // 141 point DST, 0, 0 logn LOGN
   'h3d00000000000000000,  // 142 return 0, 0, 0
   // complete
   'h3c0013a000000000000,  // 143 call 314, 0, 0
   'h2000a00000020000020,  // 144 fill 2560, 2, 0 logn LOGN
   'h2002e00000030000020,  // 145 fill 11776, 3, 0 logn LOGN
   'h1500e00004000000020,  // 146 tofloat 3584, 1024, 0 logn LOGN
   'h0700e0000e0002e0020,  // 147 add 3584, 3584, 11776 logn LOGN
   'h1600e0000e000000020,  // 148 toint 3584, 3584, 0 logn LOGN
   'h1602e0002e000000020,  // 149 toint 11776, 11776, 0 logn LOGN
   'h1300e0000e0002e0020,  // 150 subq 3584, 3584, 11776 logn LOGN
   'h0300e0000e000000020,  // 151 ntt 3584, 3584, 0 logn LOGN
   'h1400c0000e0000e0020,  // 152 mulq 3072, 3584, 3584 logn LOGN
   'h30b00000000c0000000,  // 153 plus COUNT, 12, 0
   'h1400c0000c0000c0020,  // 154 mulq 3072, 3072, 3072 logn LOGN
   'h1400c0000c0000e0020,  // 155 mulq 3072, 3072, 3584 logn LOGN
   'h30b0000bffff0000000,  // 156 plus COUNT, COUNT-1, 0
   'h3b0009ab00000000000,  // 157 jump_unless_equal 154, COUNT, 0
   'h1402e0000c0000e0020,  // 158 mulq 11776, 3072, 3584 logn LOGN
   'h0402e0002e000000020,  // 159 intt 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  // 160 tofloat 11776, 11776, 0 logn LOGN
   'h0d02e0002e000000020,  // 161 mulselfadj 11776, 11776, 0 logn LOGN
   'h2000024000040000001,  // 162 fill 36, 4, 0 logn 1
   'h3c0015d000000000000,  // 163 call 349, 0, 0
   'h3b00166c00000000000,  // 164 jump_unless_equal 358, X, 0
   'h2002e00000030000020,  // 165 fill 11776, 3, 0 logn LOGN
   'h1500e00006000000020,  // 166 tofloat 3584, 1536, 0 logn LOGN
   'h0700e0000e0002e0020,  // 167 add 3584, 3584, 11776 logn LOGN
   'h1600e0000e000000020,  // 168 toint 3584, 3584, 0 logn LOGN
   'h1602e0002e000000020,  // 169 toint 11776, 11776, 0 logn LOGN
   'h1300e0000e0002e0020,  // 170 subq 3584, 3584, 11776 logn LOGN
   'h0300e0000e000000020,  // 171 ntt 3584, 3584, 0 logn LOGN
   'h1400c0000c0000e0020,  // 172 mulq 3072, 3072, 3584 logn LOGN
   'h2002e00000030000020,  // 173 fill 11776, 3, 0 logn LOGN
   'h1500e00008000000020,  // 174 tofloat 3584, 2048, 0 logn LOGN
   'h0700e0000e0002e0020,  // 175 add 3584, 3584, 11776 logn LOGN
   'h1600e0000e000000020,  // 176 toint 3584, 3584, 0 logn LOGN
   'h1602e0002e000000020,  // 177 toint 11776, 11776, 0 logn LOGN
   'h1300e0000e0002e0020,  // 178 subq 3584, 3584, 11776 logn LOGN
   'h0300e0000e000000020,  // 179 ntt 3584, 3584, 0 logn LOGN
   'h1400c0000c0000e0020,  // 180 mulq 3072, 3072, 3584 logn LOGN
   'h0400c0000c000000020,  // 181 intt 3072, 3072, 0 logn LOGN
   'h1500c0000c000000020,  // 182 tofloat 3072, 3072, 0 logn LOGN
   'h2000024000050000001,  // 183 fill 36, 5, 0 logn 1
   'h0e02e0000c000002420,  // 184 mulconst 11776, 3072, 36 logn LOGN
   'h1602e0002e000000020,  // 185 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  // 186 tofloat 11776, 11776, 0 logn LOGN
   'h2000024000020000001,  // 187 fill 36, 2, 0 logn 1
   'h0e02e0002e000002420,  // 188 mulconst 11776, 11776, 36 logn LOGN
   'h0800c0000c0002e0020,  // 189 sub 3072, 3072, 11776 logn LOGN
   'h1600a0000c000000020,  // 190 toint 2560, 3072, 0 logn LOGN
   'h305000000a000000000,  // 191 plus A, 2560, 0
   'h3c00167000000000000,  // 192 call 359, 0, 0
   'h3d00000000000000000,  // 193 return 0, 0, 0
   // expand
   'h3c0013a000000000000,  // 194 call 314, 0, 0
   'h3080000000000000000,  // 195 plus KEY, 0, 0
   'h3050000006000000000,  // 196 plus A, 1536, 0
   'h3c00167000000000000,  // 197 call 359, 0, 0
   'h1501000006000000020,  // 198 tofloat 4096, 1536, 0 logn LOGN
   'h0101000010000000020,  // 199 fft 4096, 4096, 0 logn LOGN
   'h3050000004000000000,  // 200 plus A, 1024, 0
   'h3c00167000000000000,  // 201 call 359, 0, 0
   'h1501200004000000020,  // 202 tofloat 4608, 1024, 0 logn LOGN
   'h0101200012000000020,  // 203 fft 4608, 4608, 0 logn LOGN
   'h305000000a000000000,  // 204 plus A, 2560, 0
   'h3c00167000000000000,  // 205 call 359, 0, 0
   'h150140000a000000020,  // 206 tofloat 5120, 2560, 0 logn LOGN
   'h0101400014000000020,  // 207 fft 5120, 5120, 0 logn LOGN
   'h3050000008000000000,  // 208 plus A, 2048, 0
   'h3c00167000000000000,  // 209 call 359, 0, 0
   'h1501600008000000020,  // 210 tofloat 5632, 2048, 0 logn LOGN
   'h0101600016000000020,  // 211 fft 5632, 5632, 0 logn LOGN
   'h0901200012000000020,  // 212 neg 4608, 4608, 0 logn LOGN
   'h0901600016000000020,  // 213 neg 5632, 5632, 0 logn LOGN
   'h0b02e00010000160020,  // 214 mul 11776, 4096, 5632 logn LOGN
   'h0b00400012000140020,  // 215 mul 1024, 4608, 5120 logn LOGN
   'h0802e0002e000040020,  // 216 sub 11776, 11776, 1024 logn LOGN
   'h0202e0002e000000020,  // 217 ifft 11776, 11776, 0 logn LOGN
   'h1602e0002e000000020,  // 218 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  // 219 tofloat 11776, 11776, 0 logn LOGN
   'h2000024000020000001,  // 220 fill 36, 2, 0 logn 1
   'h2000025000060000001,  // 221 fill 37, 6, 0 logn 1
   'h1100029000240002501,  // 222 merge 41, 36, 37 logn 1
   'h0802e0002e000002901,  // 223 sub 11776, 11776, 41 logn 1
   'h0d02e0002e000000020,  // 224 mulselfadj 11776, 11776, 0 logn LOGN
   'h2000024000060000001,  // 225 fill 36, 6, 0 logn 1
   'h3c0015d000000000000,  // 226 call 349, 0, 0
   'h3b00166c00000000000,  // 227 jump_unless_equal 358, X, 0
   'h30a0000200000000000,  // 228 plus LEVEL, LOGN, 0
   'h3290000200000000900,  // 229 shift_left NODE, LOGN, 9
   'h0c00400010000100020,  // 230 muladj 1024, 4096, 4096 logn LOGN
   'h0c02e00012000120020,  // 231 muladj 11776, 4608, 4608 logn LOGN
   'h07004000040002e0020,  // 232 add 1024, 1024, 11776 logn LOGN
   'h0c91800010000140020,  // 233 muladj NODE+6144, 4096, 5120 logn LOGN
   'h0c02e00012000160020,  // 234 muladj 11776, 4608, 5632 logn LOGN
   'h07918009180002e0020,  // 235 add NODE+6144, NODE+6144, 11776 logn LOGN
   'h0c70400014000140020,  // 236 muladj WORDS+1024, 5120, 5120 logn LOGN
   'h0c02e00016000160020,  // 237 muladj 11776, 5632, 5632 logn LOGN
   'h07704007040002e0020,  // 238 add WORDS+1024, WORDS+1024, 11776 logn LOGN
   'h3050000004000000000,  // 239 plus A, 1024, 0
   'h3060000918000000000,  // 240 plus B, NODE+6144, 0
   'h3040000704000000000,  // 241 plus DST, WORDS+1024, 0
   'h3c00150000000000000,  // 242 call 336, 0, 0
   'h3a00109a00000000100,  // 243 jump_if_equal 265, LEVEL, 1
   'h30900009fe000000000,  // 244 plus NODE, NODE-512, 0
   'h33c000070000afffe00,  // 245 shift_right X, WORDS, LEVEL-2
   'h30b0000c00000000000,  // 246 plus COUNT, X, 0
   'h39000f900040b000000,  // 247 jump_unless_below 249, 64, COUNT
   'h30b0000000400000000,  // 248 plus COUNT, 64, 0
   'h3030000bffff0000000,  // 249 plus REPEATS, COUNT-1, 0
   'h32b0000b0000afffe00,  // 250 shift_left COUNT, COUNT, LEVEL-2
   'h30c0000000000000000,  // 251 plus X, 0, 0
   'h3050000c0000c000000,  // 252 plus A, X, X
   'h306000091800c000000,  // 253 plus B, NODE+6144, X
   'h50c08005040060000a0,  // 254 split X+2048, A+1024, B logn LEVEL batched
   'h30c0000c0000b000000,  // 255 plus X, X, COUNT
   'h3b000fcc00007000000,  // 256 jump_unless_equal 252, X, WORDS
   'h0600400008000000020,  // 257 copy 1024, 2048, 0 logn LOGN
   'h0670400008000000020,  // 258 copy WORDS+1024, 2048, 0 logn LOGN
   'h3050000004000000000,  // 259 plus A, 1024, 0
   'h3060000918000000000,  // 260 plus B, NODE+6144, 0
   'h3040000704000000000,  // 261 plus DST, WORDS+1024, 0
   'h3c00150000000000000,  // 262 call 336, 0, 0
   'h30a0000affff0000000,  // 263 plus LEVEL, LEVEL-1, 0
   'h3b000f4a00000000100,  // 264 jump_unless_equal 244, LEVEL, 1
   'h30b0000700000000000,  // 265 plus COUNT, WORDS, 0
   'h390010c00040b000000,  // 266 jump_unless_below 268, 64, COUNT
   'h30b0000000400000000,  // 267 plus COUNT, 64, 0
   'h3030000bffff0000000,  // 268 plus REPEATS, COUNT-1, 0
   'h30c0000000000000000,  // 269 plus X, 0, 0
   'h306000070400c000000,  // 270 plus B, WORDS+1024, X
   'h51c1800c04006000001,  // 271 merge X+6144, X+1024, B logn 1 batched
   'h30c0000c0000b000000,  // 272 plus X, X, COUNT
   'h3b0010ec00007000000,  // 273 jump_unless_equal 270, X, WORDS
   'h2201800018000000020,  // 274 root 6144, 6144, 0 logn LOGN
   'h2000024200060000001,  // 275 fill 36, LOGN+6, 0 logn 1
   'h0e01800018000002420,  // 276 mulconst 6144, 6144, 36 logn LOGN
   'h3080000200000000000,  // 277 plus KEY, LOGN, 0
   'h3d00000000000000000,  // 278 return 0, 0, 0
   // sign_tree
   'h3c0013a000000000000,  // 279 call 314, 0, 0
   'h3b00166800002000000,  // 280 jump_unless_equal 358, KEY, LOGN
   'h3c00171000000000000,  // 281 call 369, 0, 0
   'h3d00000000000000000,  // 282 return 0, 0, 0
   // sign_dyn
   'h3c000c2000000000000,  // 283 call 194, 0, 0
   'h3c00171000000000000,  // 284 call 369, 0, 0
   'h3d00000000000000000,  // 285 return 0, 0, 0
   // verify
   'h3c0013a000000000000,  // 286 call 314, 0, 0
   'h0300e00004000000020,  // 287 ntt 3584, 1024, 0 logn LOGN
   'h2002e00000030000020,  // 288 fill 11776, 3, 0 logn LOGN
   'h1500c0000a000000020,  // 289 tofloat 3072, 2560, 0 logn LOGN
   'h0700c0000c0002e0020,  // 290 add 3072, 3072, 11776 logn LOGN
   'h1600c0000c000000020,  // 291 toint 3072, 3072, 0 logn LOGN
   'h1602e0002e000000020,  // 292 toint 11776, 11776, 0 logn LOGN
   'h1300c0000c0002e0020,  // 293 subq 3072, 3072, 11776 logn LOGN
   'h0300c0000c000000020,  // 294 ntt 3072, 3072, 0 logn LOGN
   'h1400c0000c0000e0020,  // 295 mulq 3072, 3072, 3584 logn LOGN
   'h0400c0000c000000020,  // 296 intt 3072, 3072, 0 logn LOGN
   'h1300c000020000c0020,  // 297 subq 3072, 512, 3072 logn LOGN
   'h1500c0000c000000020,  // 298 tofloat 3072, 3072, 0 logn LOGN
   'h2000024000050000001,  // 299 fill 36, 5, 0 logn 1
   'h0e02e0000c000002420,  // 300 mulconst 11776, 3072, 36 logn LOGN
   'h1602e0002e000000020,  // 301 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  // 302 tofloat 11776, 11776, 0 logn LOGN
   'h2000024000020000001,  // 303 fill 36, 2, 0 logn 1
   'h0e02e0002e000002420,  // 304 mulconst 11776, 11776, 36 logn LOGN
   'h0800c0000c0002e0020,  // 305 sub 3072, 3072, 11776 logn LOGN
   'h1500e0000a000000020,  // 306 tofloat 3584, 2560, 0 logn LOGN
   'h0d00c0000c000000020,  // 307 mulselfadj 3072, 3072, 0 logn LOGN
   'h0d02e0000e000000020,  // 308 mulselfadj 11776, 3584, 0 logn LOGN
   'h0702e0002e0000c0020,  // 309 add 11776, 11776, 3072 logn LOGN
   'h2000024200100000001,  // 310 fill 36, LOGN+16, 0 logn 1
   'h3c0015d000000000000,  // 311 call 349, 0, 0
   'h38001abc00000800000,  // 312 jump_if_below 427, X, 32768
   'h3d00000000000000000,  // 313 return 0, 0, 0
   // take_size
   'h39001ac2ffff0000a00,  // 314 jump_unless_below 428, LOGN-1, 10
   'h3270000000012ffff00,  // 315 shift_left WORDS, 1, LOGN-1
   'h3d00000000000000000,  // 316 return 0, 0, 0
   // bad_address
   'h3e00000000040000000,  // 317 finish 0, 4, 0
   // overlap
   'h3e00000000050000000,  // 318 finish 0, 5, 0
   // quotient
   'h2140000500006000020,  // 319 quotient DST, A, B logn LOGN
   'h3d00000000000000000,  // 320 return 0, 0, 0
   // sqrt
   'h2240000500000000020,  // 321 root DST, A, 0 logn LOGN
   'h3d00000000000000000,  // 322 return 0, 0, 0
   // div
   'h0d02e00600000000020,  // 323 mulselfadj 11776, B, 0 logn LOGN
   'h2302e0002e000000020,  // 324 invert 11776, 11776, 0 logn LOGN
   'h0f02e006000002e0020,  // 325 mulautoadj 11776, B, 11776 logn LOGN
   'h0c400005000002e0020,  // 326 muladj DST, A, 11776 logn LOGN
   'h3d00000000000000000,  // 327 return 0, 0, 0
   // divautoadj
   'h2302e00600000000020,  // 328 invert 11776, B, 0 logn LOGN
   'h0f400005000002e0020,  // 329 mulautoadj DST, A, 11776 logn LOGN
   'h3d00000000000000000,  // 330 return 0, 0, 0
   // invnorm2
   'h0d02e00500000000020,  // 331 mulselfadj 11776, A, 0 logn LOGN
   'h0d40000600000000020,  // 332 mulselfadj DST, B, 0 logn LOGN
   'h074000002e004000020,  // 333 add DST, 11776, DST logn LOGN
   'h2340000400000000020,  // 334 invert DST, DST, 0 logn LOGN
   'h3d00000000000000000,  // 335 return 0, 0, 0
   // ldl
   'h0d02e00500000000020,  // 336 mulselfadj 11776, A, 0 logn LOGN
   'h2302e0002e000000020,  // 337 invert 11776, 11776, 0 logn LOGN
   'h0f02e005000002e0020,  // 338 mulautoadj 11776, A, 11776 logn LOGN
   'h0c02e006000002e0020,  // 339 muladj 11776, B, 11776 logn LOGN
   'h0c6000002e006000020,  // 340 muladj B, 11776, B logn LOGN
   'h0840000400006000020,  // 341 sub DST, DST, B logn LOGN
   'h0a6000002e000000020,  // 342 adj B, 11776, 0 logn LOGN
   'h3d00000000000000000,  // 343 return 0, 0, 0
   // count_words
   'h33c0000600000000400,  // 344 shift_right X, B, 4
   'h34d0000600000000f00,  // 345 mask Y, B, 15
   'h3a0015cd00000000000,  // 346 jump_if_equal 348, Y, 0
   'h30c0000c00010000000,  // 347 plus X, X+1, 0
   'h3d00000000000000000,  // 348 return 0, 0, 0
   // fold_and_compare
   'h30a0000200000000000,  // 349 plus LEVEL, LOGN, 0
   'h3a00163a00000000100,  // 350 jump_if_equal 355, LEVEL, 1
   'h30a0000affff0000000,  // 351 plus LEVEL, LEVEL-1, 0
   'h32d000000001affff00,  // 352 shift_left Y, 1, LEVEL-1
   'h0702e0002e00d2e00a0,  // 353 add 11776, 11776, Y+11776 logn LEVEL
   'h3b0015fa00000000100,  // 354 jump_unless_equal 351, LEVEL, 1
   'h0802e0002e000002401,  // 355 sub 11776, 11776, 36 logn 1
   'h27c000002e000000000,  // 356 peek X, 11776, 0
   'h3d00000000000000000,  // 357 return 0, 0, 0
   // bad_key
   'h3e00000000060000000,  // 358 finish 0, 6, 0
   // require_small
   'h1502e00500000000020,  // 359 tofloat 11776, A, 0 logn LOGN
   'h20000240001b0000001,  // 360 fill 36, 27, 0 logn 1
   'h0e02e0002e000002420,  // 361 mulconst 11776, 11776, 36 logn LOGN
   'h1602e0002e000000020,  // 362 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  // 363 tofloat 11776, 11776, 0 logn LOGN
   'h0d02e0002e000000020,  // 364 mulselfadj 11776, 11776, 0 logn LOGN
   'h2000024000060000001,  // 365 fill 36, 6, 0 logn 1
   'h3c0015d000000000000,  // 366 call 349, 0, 0
   'h3a00166c000007ff800,  // 367 jump_if_equal 358, X, 32760
   'h3d00000000000000000,  // 368 return 0, 0, 0
   // sign
   'h30b0000000000000000,  // 369 plus COUNT, 0, 0
   'h3a00166b00000004000,  // 370 jump_if_equal 358, COUNT, 64
   'h30b0000b00010000000,  // 371 plus COUNT, COUNT+1, 0
   'h20000232001b0000001,  // 372 fill 35, LOGN+27, 0 logn 1
   'h2800000000000000000,  // 373 restore 0, 0, 0
   'h2c00020000000003800,  // 374 squeeze 32, 0, 56
   'h2400000000200000000,  // 375 seed 0, 32, 0
   'h2900000000000000000,  // 376 save 0, 0, 0
   'h2000026000040000001,  // 377 fill 38, 4, 0 logn 1
   'h2000027000260000001,  // 378 fill 39, 38, 0 logn 1
   'h2000028000270000001,  // 379 fill 40, 39, 0 logn 1
   'h3090000000000000000,  // 380 plus NODE, 0, 0
   'h1570400002000000020,  // 381 tofloat WORDS+1024, 512, 0 logn LOGN
   'h0170400704000000020,  // 382 fft WORDS+1024, WORDS+1024, 0 logn LOGN
   'h0b70800704000120020,  // 383 mul WORDS+2048, WORDS+1024, 4608 logn LOGN
   'h0b70400704000160020,  // 384 mul WORDS+1024, WORDS+1024, 5632 logn LOGN
   'h2000024000280000001,  // 385 fill 36, 40, 0 logn 1
   'h0e70800708000002420,  // 386 mulconst WORDS+2048, WORDS+2048, 36 logn LOGN
   'h2000024000050000001,  // 387 fill 36, 5, 0 logn 1
   'h0e70400704000002420,  // 388 mulconst WORDS+1024, WORDS+1024, 36 logn LOGN
   'h3c20186000000000000,  // 389 call LOGN+390, 0, 0
   'h3a00191000000000000,  // 390 jump_if_equal 401, 0, 0
   'h3a001ad000000000000,  // 391 jump_if_equal 429, 0, 0
   'h3a001b3000000000000,  // 392 jump_if_equal 435, 0, 0
   'h3a001e8000000000000,  // 393 jump_if_equal 488, 0, 0
   'h3a001f8000000000000,  // 394 jump_if_equal 504, 0, 0
   'h3a00208000000000000,  // 395 jump_if_equal 520, 0, 0
   'h3a00218000000000000,  // 396 jump_if_equal 536, 0, 0
   'h3a00228000000000000,  // 397 jump_if_equal 552, 0, 0
   'h3a00238000000000000,  // 398 jump_if_equal 568, 0, 0
   'h3a00248000000000000,  // 399 jump_if_equal 584, 0, 0
   'h3a00258000000000000,  // 400 jump_if_equal 600, 0, 0
   'h0b00800704000100020,  // 401 mul 2048, WORDS+1024, 4096 logn LOGN
   'h0b02e0070c000140020,  // 402 mul 11776, WORDS+3072, 5120 logn LOGN
   'h07008000080002e0020,  // 403 add 2048, 2048, 11776 logn LOGN
   'h0200800008000000020,  // 404 ifft 2048, 2048, 0 logn LOGN
   'h1600800008000000020,  // 405 toint 2048, 2048, 0 logn LOGN
   'h1500800008000000020,  // 406 tofloat 2048, 2048, 0 logn LOGN
   'h0b00a00704000120020,  // 407 mul 2560, WORDS+1024, 4608 logn LOGN
   'h0b02e0070c000160020,  // 408 mul 11776, WORDS+3072, 5632 logn LOGN
   'h0700a0000a0002e0020,  // 409 add 2560, 2560, 11776 logn LOGN
   'h0200a0000a000000020,  // 410 ifft 2560, 2560, 0 logn LOGN
   'h1600a0000a000000020,  // 411 toint 2560, 2560, 0 logn LOGN
   'h1500a0000a000000020,  // 412 tofloat 2560, 2560, 0 logn LOGN
   'h1502e00002000000020,  // 413 tofloat 11776, 512, 0 logn LOGN
   'h080080002e000080020,  // 414 sub 2048, 11776, 2048 logn LOGN
   'h0900a0000a000000020,  // 415 neg 2560, 2560, 0 logn LOGN
   'h0600400008000000020,  // 416 copy 1024, 2048, 0 logn LOGN
   'h0d00400004000000020,  // 417 mulselfadj 1024, 1024, 0 logn LOGN
   'h0d02e0000a000000020,  // 418 mulselfadj 11776, 2560, 0 logn LOGN
   'h0702e0002e000040020,  // 419 add 11776, 11776, 1024 logn LOGN
   'h2000024200100000001,  // 420 fill 36, LOGN+16, 0 logn 1
   'h3c0015d000000000000,  // 421 call 349, 0, 0
   'h3a00166c000007ff800,  // 422 jump_if_equal 358, X, 32760
   'h3800172c00000800000,  // 423 jump_if_below 370, X, 32768
   'h1600800008000000020,  // 424 toint 2048, 2048, 0 logn LOGN
   'h1600a0000a000000020,  // 425 toint 2560, 2560, 0 logn LOGN
   'h3d00000000000000000,  // 426 return 0, 0, 0
   // bad_signature
   'h3e00000000070000000,  // 427 finish 0, 7, 0
   // bad_size
   'h3e00000000030000000,  // 428 finish 0, 3, 0
   // sample(1)
   'h2600c01008019180000,  // 429 sample_im 3073, 2049, NODE+6144
   'h08008010080100c0101,  // 430 sub 2049, 2049, 3073 logn 1
   'h0b008010080191a0001,  // 431 mul 2049, 2049, NODE+6656 logn 1
   'h0700401004010080101,  // 432 add 1025, 1025, 2049 logn 1
   'h2500401004019180000,  // 433 sample_re 1025, 1025, NODE+6144
   'h3d00000000000000000,  // 434 return 0, 0, 0
   // sample(2)
   'h3b001d8100000002c00,  // 435 jump_unless_equal 472, OPERATION, 44
   'h0800801008020080301,  // 436 sub 2049, 2050, 2051 logn 1
   'h1000401008020002a02,  // 437 split 1025, 2050, 42 logn 2
   'h0c00801008010002601,  // 438 muladj 2049, 2049, 38 logn 1
   'h0e00801008010002801,  // 439 mulconst 2049, 2049, 40 logn 1
   'h3090000900007000000,  // 440 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 441 shift_right NODE, NODE, 1
   'h2600c01008019180000,  // 442 sample_im 3073, 2049, NODE+6144
   'h08008010080100c0101,  // 443 sub 2049, 2049, 3073 logn 1
   'h0b0002900c010002601,  // 444 mul 41, 3073, 38 logn 1
   'h0b008010080191a0001,  // 445 mul 2049, 2049, NODE+6656 logn 1
   'h0e00029000290002701,  // 446 mulconst 41, 41, 39 logn 1
   'h0700401004010080101,  // 447 add 1025, 1025, 2049 logn 1
   'h2500401004019180000,  // 448 sample_re 1025, 1025, NODE+6144
   'h3090000900009000000,  // 449 plus NODE, NODE, NODE
   'h3190000900007000000,  // 450 minus NODE, NODE, WORDS
   'h0700c02004010002901,  // 451 add 3074, 1025, 41 logn 1
   'h0800c03004010002901,  // 452 sub 3075, 1025, 41 logn 1
   'h08008020080200c0202,  // 453 sub 2050, 2050, 3074 logn 2
   'h0b008020080291c0002,  // 454 mul 2050, 2050, NODE+7168 logn 2
   'h0700402004020080202,  // 455 add 1026, 1026, 2050 logn 2
   'h0800801004020040301,  // 456 sub 2049, 1026, 1027 logn 1
   'h1000401004020002a02,  // 457 split 1025, 1026, 42 logn 2
   'h0c00801008010002601,  // 458 muladj 2049, 2049, 38 logn 1
   'h0e00801008010002801,  // 459 mulconst 2049, 2049, 40 logn 1
   'h3390000900000000100,  // 460 shift_right NODE, NODE, 1
   'h2600c01008019180000,  // 461 sample_im 3073, 2049, NODE+6144
   'h08008010080100c0101,  // 462 sub 2049, 2049, 3073 logn 1
   'h0b0002900c010002601,  // 463 mul 41, 3073, 38 logn 1
   'h0b008010080191a0001,  // 464 mul 2049, 2049, NODE+6656 logn 1
   'h0e00029000290002701,  // 465 mulconst 41, 41, 39 logn 1
   'h0700401004010080101,  // 466 add 1025, 1025, 2049 logn 1
   'h2500401004019180000,  // 467 sample_re 1025, 1025, NODE+6144
   'h3090000900009000000,  // 468 plus NODE, NODE, NODE
   'h0700402004010002901,  // 469 add 1026, 1025, 41 logn 1
   'h0800403004010002901,  // 470 sub 1027, 1025, 41 logn 1
   'h3d00000000000000000,  // 471 return 0, 0, 0
   'h1000401008020080102,  // 472 split 1025, 2050, 2049 logn 2
   'h3090000900007000000,  // 473 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 474 shift_right NODE, NODE, 1
   'h3c001ad000000000000,  // 475 call 429, 0, 0
   'h3090000900009000000,  // 476 plus NODE, NODE, NODE
   'h3190000900007000000,  // 477 minus NODE, NODE, WORDS
   'h1100c020040100c0102,  // 478 merge 3074, 1025, 3073 logn 2
   'h08008020080200c0202,  // 479 sub 2050, 2050, 3074 logn 2
   'h0b008020080291c0002,  // 480 mul 2050, 2050, NODE+7168 logn 2
   'h0700402004020080202,  // 481 add 1026, 1026, 2050 logn 2
   'h1000401004020080102,  // 482 split 1025, 1026, 2049 logn 2
   'h3390000900000000100,  // 483 shift_right NODE, NODE, 1
   'h3c001ad000000000000,  // 484 call 429, 0, 0
   'h3090000900009000000,  // 485 plus NODE, NODE, NODE
   'h11004020040100c0102,  // 486 merge 1026, 1025, 3073 logn 2
   'h3d00000000000000000,  // 487 return 0, 0, 0
   // sample(3)
   'h1000402008040080203,  // 488 split 1026, 2052, 2050 logn 3
   'h3090000900007000000,  // 489 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 490 shift_right NODE, NODE, 1
   'h3c001b3000000000000,  // 491 call 435, 0, 0
   'h3090000900009000000,  // 492 plus NODE, NODE, NODE
   'h3190000900007000000,  // 493 minus NODE, NODE, WORDS
   'h1100c040040200c0203,  // 494 merge 3076, 1026, 3074 logn 3
   'h08008040080400c0403,  // 495 sub 2052, 2052, 3076 logn 3
   'h0b008040080491e0003,  // 496 mul 2052, 2052, NODE+7680 logn 3
   'h0700404004040080403,  // 497 add 1028, 1028, 2052 logn 3
   'h1000402004040080203,  // 498 split 1026, 1028, 2050 logn 3
   'h3390000900000000100,  // 499 shift_right NODE, NODE, 1
   'h3c001b3000000000000,  // 500 call 435, 0, 0
   'h3090000900009000000,  // 501 plus NODE, NODE, NODE
   'h11004040040200c0203,  // 502 merge 1028, 1026, 3074 logn 3
   'h3d00000000000000000,  // 503 return 0, 0, 0
   // sample(4)
   'h1000404008080080404,  // 504 split 1028, 2056, 2052 logn 4
   'h3090000900007000000,  // 505 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 506 shift_right NODE, NODE, 1
   'h3c001e8000000000000,  // 507 call 488, 0, 0
   'h3090000900009000000,  // 508 plus NODE, NODE, NODE
   'h3190000900007000000,  // 509 minus NODE, NODE, WORDS
   'h1100c080040400c0404,  // 510 merge 3080, 1028, 3076 logn 4
   'h08008080080800c0804,  // 511 sub 2056, 2056, 3080 logn 4
   'h0b00808008089200004,  // 512 mul 2056, 2056, NODE+8192 logn 4
   'h0700408004080080804,  // 513 add 1032, 1032, 2056 logn 4
   'h1000404004080080404,  // 514 split 1028, 1032, 2052 logn 4
   'h3390000900000000100,  // 515 shift_right NODE, NODE, 1
   'h3c001e8000000000000,  // 516 call 488, 0, 0
   'h3090000900009000000,  // 517 plus NODE, NODE, NODE
   'h11004080040400c0404,  // 518 merge 1032, 1028, 3076 logn 4
   'h3d00000000000000000,  // 519 return 0, 0, 0
   // sample(5)
   'h1000408008100080805,  // 520 split 1032, 2064, 2056 logn 5
   'h3090000900007000000,  // 521 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 522 shift_right NODE, NODE, 1
   'h3c001f8000000000000,  // 523 call 504, 0, 0
   'h3090000900009000000,  // 524 plus NODE, NODE, NODE
   'h3190000900007000000,  // 525 minus NODE, NODE, WORDS
   'h1100c100040800c0805,  // 526 merge 3088, 1032, 3080 logn 5
   'h08008100081000c1005,  // 527 sub 2064, 2064, 3088 logn 5
   'h0b00810008109220005,  // 528 mul 2064, 2064, NODE+8704 logn 5
   'h0700410004100081005,  // 529 add 1040, 1040, 2064 logn 5
   'h1000408004100080805,  // 530 split 1032, 1040, 2056 logn 5
   'h3390000900000000100,  // 531 shift_right NODE, NODE, 1
   'h3c001f8000000000000,  // 532 call 504, 0, 0
   'h3090000900009000000,  // 533 plus NODE, NODE, NODE
   'h11004100040800c0805,  // 534 merge 1040, 1032, 3080 logn 5
   'h3d00000000000000000,  // 535 return 0, 0, 0
   // sample(6)
   'h1000410008200081006,  // 536 split 1040, 2080, 2064 logn 6
   'h3090000900007000000,  // 537 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 538 shift_right NODE, NODE, 1
   'h3c00208000000000000,  // 539 call 520, 0, 0
   'h3090000900009000000,  // 540 plus NODE, NODE, NODE
   'h3190000900007000000,  // 541 minus NODE, NODE, WORDS
   'h1100c200041000c1006,  // 542 merge 3104, 1040, 3088 logn 6
   'h08008200082000c2006,  // 543 sub 2080, 2080, 3104 logn 6
   'h0b00820008209240006,  // 544 mul 2080, 2080, NODE+9216 logn 6
   'h0700420004200082006,  // 545 add 1056, 1056, 2080 logn 6
   'h1000410004200081006,  // 546 split 1040, 1056, 2064 logn 6
   'h3390000900000000100,  // 547 shift_right NODE, NODE, 1
   'h3c00208000000000000,  // 548 call 520, 0, 0
   'h3090000900009000000,  // 549 plus NODE, NODE, NODE
   'h11004200041000c1006,  // 550 merge 1056, 1040, 3088 logn 6
   'h3d00000000000000000,  // 551 return 0, 0, 0
   // sample(7)
   'h1000420008400082007,  // 552 split 1056, 2112, 2080 logn 7
   'h3090000900007000000,  // 553 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 554 shift_right NODE, NODE, 1
   'h3c00218000000000000,  // 555 call 536, 0, 0
   'h3090000900009000000,  // 556 plus NODE, NODE, NODE
   'h3190000900007000000,  // 557 minus NODE, NODE, WORDS
   'h1100c400042000c2007,  // 558 merge 3136, 1056, 3104 logn 7
   'h08008400084000c4007,  // 559 sub 2112, 2112, 3136 logn 7
   'h0b00840008409260007,  // 560 mul 2112, 2112, NODE+9728 logn 7
   'h0700440004400084007,  // 561 add 1088, 1088, 2112 logn 7
   'h1000420004400082007,  // 562 split 1056, 1088, 2080 logn 7
   'h3390000900000000100,  // 563 shift_right NODE, NODE, 1
   'h3c00218000000000000,  // 564 call 536, 0, 0
   'h3090000900009000000,  // 565 plus NODE, NODE, NODE
   'h11004400042000c2007,  // 566 merge 1088, 1056, 3104 logn 7
   'h3d00000000000000000,  // 567 return 0, 0, 0
   // sample(8)
   'h1000440008800084008,  // 568 split 1088, 2176, 2112 logn 8
   'h3090000900007000000,  // 569 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 570 shift_right NODE, NODE, 1
   'h3c00228000000000000,  // 571 call 552, 0, 0
   'h3090000900009000000,  // 572 plus NODE, NODE, NODE
   'h3190000900007000000,  // 573 minus NODE, NODE, WORDS
   'h1100c800044000c4008,  // 574 merge 3200, 1088, 3136 logn 8
   'h08008800088000c8008,  // 575 sub 2176, 2176, 3200 logn 8
   'h0b00880008809280008,  // 576 mul 2176, 2176, NODE+10240 logn 8
   'h0700480004800088008,  // 577 add 1152, 1152, 2176 logn 8
   'h1000440004800084008,  // 578 split 1088, 1152, 2112 logn 8
   'h3390000900000000100,  // 579 shift_right NODE, NODE, 1
   'h3c00228000000000000,  // 580 call 552, 0, 0
   'h3090000900009000000,  // 581 plus NODE, NODE, NODE
   'h11004800044000c4008,  // 582 merge 1152, 1088, 3136 logn 8
   'h3d00000000000000000,  // 583 return 0, 0, 0
   // sample(9)
   'h1000480009000088009,  // 584 split 1152, 2304, 2176 logn 9
   'h3090000900007000000,  // 585 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 586 shift_right NODE, NODE, 1
   'h3c00238000000000000,  // 587 call 568, 0, 0
   'h3090000900009000000,  // 588 plus NODE, NODE, NODE
   'h3190000900007000000,  // 589 minus NODE, NODE, WORDS
   'h1100d000048000c8009,  // 590 merge 3328, 1152, 3200 logn 9
   'h08009000090000d0009,  // 591 sub 2304, 2304, 3328 logn 9
   'h0b009000090092a0009,  // 592 mul 2304, 2304, NODE+10752 logn 9
   'h0700500005000090009,  // 593 add 1280, 1280, 2304 logn 9
   'h1000480005000088009,  // 594 split 1152, 1280, 2176 logn 9
   'h3390000900000000100,  // 595 shift_right NODE, NODE, 1
   'h3c00238000000000000,  // 596 call 568, 0, 0
   'h3090000900009000000,  // 597 plus NODE, NODE, NODE
   'h11005000048000c8009,  // 598 merge 1280, 1152, 3200 logn 9
   'h3d00000000000000000,  // 599 return 0, 0, 0
   // sample(10)
   'h100050000a00009000a,  // 600 split 1280, 2560, 2304 logn 10
   'h3090000900007000000,  // 601 plus NODE, NODE, WORDS
   'h3390000900000000100,  // 602 shift_right NODE, NODE, 1
   'h3c00248000000000000,  // 603 call 584, 0, 0
   'h3090000900009000000,  // 604 plus NODE, NODE, NODE
   'h3190000900007000000,  // 605 minus NODE, NODE, WORDS
   'h1100e000050000d000a,  // 606 merge 3584, 1280, 3328 logn 10
   'h0800a0000a0000e000a,  // 607 sub 2560, 2560, 3584 logn 10
   'h0b00a0000a0092c000a,  // 608 mul 2560, 2560, NODE+11264 logn 10
   'h07006000060000a000a,  // 609 add 1536, 1536, 2560 logn 10
   'h100050000600009000a,  // 610 split 1280, 1536, 2304 logn 10
   'h3390000900000000100,  // 611 shift_right NODE, NODE, 1
   'h3c00248000000000000,  // 612 call 584, 0, 0
   'h3090000900009000000,  // 613 plus NODE, NODE, NODE
   'h11006000050000d000a,  // 614 merge 1536, 1280, 3328 logn 10
   'h3d00000000000000000   // 615 return 0, 0, 0
};

endpackage
