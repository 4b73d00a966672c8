// The program of `signer`, and its memory.
// Generated from sw/firmware by its generate.py. Do not edit.
package SignerProgram;

import Firmware :: *;

export SignerLength, signerFirmware, signerMemory;

typedef 939 SignerLength;

MemoryMap signerMemory = MemoryMap {
   words: 12288, largestLogn: 10,
   mailboxStart: 256, mailboxEnd: 512,
   keyStart: 4096, keyEnd: 11776
};

InstructionBits instructions[939] = {
   // main
   'h49000141ffe00000f00,  //    0 jump_unless_below 20, OPERATION-32, 15
   'h40f0000000000000000,  //    1 plus MESSAGE, 0, 0
   'h4c1ffe4000000000000,  //    2 call OPERATION-28, 0, 0
   'h4a00013000000000000,  //    3 jump_if_equal 19, 0, 0
   'h4a000f8000000000000,  //    4 jump_if_equal 248, 0, 0
   'h4a000f8000000000000,  //    5 jump_if_equal 248, 0, 0
   'h4a000f8000000000000,  //    6 jump_if_equal 248, 0, 0
   'h4a000f8000000000000,  //    7 jump_if_equal 248, 0, 0
   'h4a000f8000000000000,  //    8 jump_if_equal 248, 0, 0
   'h4a000f8000000000000,  //    9 jump_if_equal 248, 0, 0
   'h4a00130000000000000,  //   10 jump_if_equal 304, 0, 0
   'h4a0013f000000000000,  //   11 jump_if_equal 319, 0, 0
   'h4a00146000000000000,  //   12 jump_if_equal 326, 0, 0
   'h4a00155000000000000,  //   13 jump_if_equal 341, 0, 0
   'h4a00165000000000000,  //   14 jump_if_equal 357, 0, 0
   'h4a0016a000000000000,  //   15 jump_if_equal 362, 0, 0
   'h4a00177000000000000,  //   16 jump_if_equal 375, 0, 0
   'h4a0017c000000000000,  //   17 jump_if_equal 380, 0, 0
   'h4a00181000000000000,  //   18 jump_if_equal 385, 0, 0
   'h4e00000000000000000,  //   19 finish 0, 0, 0
   'h4b0001c100000003300,  //   20 jump_unless_equal 28, OPERATION, 51
   'h4040000f00000000000,  //   21 plus DST, MESSAGE, 0
   'h40f0000000000000000,  //   22 plus MESSAGE, 0, 0
   'h4a0019d400000000000,  //   23 jump_if_equal 413, DST, 0
   'h490019f600000100100,  //   24 jump_unless_below 415, B, 4097
   'h2e00000001006000000,  //   25 absorb 0, 256, B
   'h40f0000400000000000,  //   26 plus MESSAGE, DST, 0
   'h4e00000000000000000,  //   27 finish 0, 0, 0
   'h4b00023100000003200,  //   28 jump_unless_equal 35, OPERATION, 50
   'h40f0000000000000000,  //   29 plus MESSAGE, 0, 0
   'h4c001a1000000000000,  //   30 call 417, 0, 0
   'h2d00000000000000000,  //   31 clear 0, 0, 0
   'h2e00000001000002901,  //   32 absorb 0, 256, 41 logn 1
   'h40f0000200000000000,  //   33 plus MESSAGE, LOGN, 0
   'h4e00000000000000000,  //   34 finish 0, 0, 0
   'h4b0003b100000003500,  //   35 jump_unless_equal 59, OPERATION, 53
   'h4040000f00000000000,  //   36 plus DST, MESSAGE, 0
   'h40f0000000000000000,  //   37 plus MESSAGE, 0, 0
   'h490019d4ffff0000f00,  //   38 jump_unless_below 413, DST-1, 15
   'h2f00000000000000000,  //   39 pad 0, 0, 0
   'h4c001b7000000000000,  //   40 call 439, 0, 0
   'h4b001bfd00000000000,  //   41 jump_unless_equal 447, Y, 0
   'h49001c12fff70000200,  //   42 jump_unless_below 449, LOGN-9, 2
   'h40d0000003810000000,  //   43 plus Y, 897, 0
   'h4b0002e200000000a00,  //   44 jump_unless_equal 46, LOGN, 10
   'h40d0000007010000000,  //   45 plus Y, 1793, 0
   'h4b001bf60000d000000,  //   46 jump_unless_equal 447, B, Y
   'h4b001c3200004000000,  //   47 jump_unless_equal 451, LOGN, DST
   'h3300c00001000e00120,  //   48 unpack 3072, 256, 57345 logn LOGN
   'h4a001bfc00000000000,  //   49 jump_if_equal 447, X, 0
   'h0300c0000c000000020,  //   50 ntt 3072, 3072, 0 logn LOGN
   'h0300e0000e000000020,  //   51 ntt 3584, 3584, 0 logn LOGN
   'h1400e0000e0000c0020,  //   52 mulq 3584, 3584, 3072 logn LOGN
   'h0400e0000e000000020,  //   53 intt 3584, 3584, 0 logn LOGN
   'h320000000e000000020,  //   54 distance 0, 3584, 0 logn LOGN
   'h3800000000000000020,  //   55 judge 0, 0, 0 logn LOGN
   'h4b001c5c00000000000,  //   56 jump_unless_equal 453, X, 0
   'h4e0600d000000000000,  //   57 finish 24589, 0, 0
   'h4e00000000000000000,  //   58 finish 0, 0, 0
   'h4b00047100000002f00,  //   59 jump_unless_equal 71, OPERATION, 47
   'h2c0109b000000000000,  //   60 save 4251, 0, 0
   'h4c001c7000000000000,  //   61 call 455, 0, 0
   'h490019f600000100100,  //   62 jump_unless_below 415, B, 4097
   'h4050000000010000000,  //   63 plus A, 1, 0
   'h4c001cd000000000000,  //   64 call 461, 0, 0
   'h2b000000109b0000000,  //   65 restore 0, 4251, 0
   'h2000100000000000009,  //   66 fill 256, 0, 0 logn 9
   'h40e0000e00006000000,  //   67 plus POOL, POOL, B
   'h490004600021e000000,  //   68 jump_unless_below 70, 33, POOL
   'h40e0000000210000000,  //   69 plus POOL, 33, 0
   'h4e00000000000000000,  //   70 finish 0, 0, 0
   'h4b00078100000003000,  //   71 jump_unless_equal 120, OPERATION, 48
   'h4c001c7000000000000,  //   72 call 455, 0, 0
   'h4b001d3800000000000,  //   73 jump_unless_equal 467, KEY, 0
   'h4c001b7000000000000,  //   74 call 439, 0, 0
   'h4b001bfd00000005000,  //   75 jump_unless_equal 447, Y, 80
   'h49001c12fff70000200,  //   76 jump_unless_below 449, LOGN-9, 2
   'h40d0000005010000000,  //   77 plus Y, 1281, 0
   'h4b00050200000000a00,  //   78 jump_unless_equal 80, LOGN, 10
   'h40d0000009010000000,  //   79 plus Y, 2305, 0
   'h4b001bf60000d000000,  //   80 jump_unless_equal 447, B, Y
   'h40d0000060010000000,  //   81 plus Y, 24577, 0
   'h4b00054200000000a00,  //   82 jump_unless_equal 84, LOGN, 10
   'h40d0000050010000000,  //   83 plus Y, 20481, 0
   'h330040000100d000020,  //   84 unpack 1024, 256, Y logn LOGN
   'h4a001bfc00000000000,  //   85 jump_if_equal 447, X, 0
   'h40d0000061810000000,  //   86 plus Y, 24961, 0
   'h4b00059200000000a00,  //   87 jump_unless_equal 89, LOGN, 10
   'h40d0000052810000000,  //   88 plus Y, 21121, 0
   'h330060000100d000020,  //   89 unpack 1536, 256, Y logn LOGN
   'h4a001bfc00000000000,  //   90 jump_if_equal 447, X, 0
   'h40d0000083010000000,  //   91 plus Y, 33537, 0
   'h4b0005e200000000a00,  //   92 jump_unless_equal 94, LOGN, 10
   'h40d0000085010000000,  //   93 plus Y, 34049, 0
   'h330080000100d000020,  //   94 unpack 2048, 256, Y logn LOGN
   'h4a001bfc00000000000,  //   95 jump_if_equal 447, X, 0
   'h4c001d5000000000000,  //   96 call 469, 0, 0
   'h4c001d8000000000000,  //   97 call 472, 0, 0
   'h2001000000000000008,  //   98 fill 4096, 0, 0 logn 8
   'h2101000200000000001,  //   99 store 4096, LOGN, 0 logn 1
   'h060140000c000000020,  //  100 copy 5120, 3072, 0 logn LOGN
   'h0402e0000c000000020,  //  101 intt 11776, 3072, 0 logn LOGN
   'h350100002e000000020,  //  102 pack 4096, 11776, 0 logn LOGN
   'h4c001f5000000000000,  //  103 call 501, 0, 0
   'h4040000018000000000,  //  104 plus DST, 6144, 0
   'h4c0020a000000000000,  //  105 call 522, 0, 0
   'h4050000000020000000,  //  106 plus A, 2, 0
   'h4060000005010000000,  //  107 plus B, 1281, 0
   'h4b0006e200000000a00,  //  108 jump_unless_equal 110, LOGN, 10
   'h4060000009010000000,  //  109 plus B, 2305, 0
   'h4c001cd000000000000,  //  110 call 461, 0, 0
   'h2000100000000000009,  //  111 fill 256, 0, 0 logn 9
   'h4c00256000000000000,  //  112 call 598, 0, 0
   'h060110002e000000009,  //  113 copy 4352, 11776, 0 logn 9
   'h0600100010000000008,  //  114 copy 256, 4096, 0 logn 8
   'h4060000003810000000,  //  115 plus B, 897, 0
   'h4b00076200000000a00,  //  116 jump_unless_equal 118, LOGN, 10
   'h4060000007010000000,  //  117 plus B, 1793, 0
   'h4e60000000000000000,  //  118 finish B, 0, 0
   'h4e00000000000000000,  //  119 finish 0, 0, 0
   'h4b00089100000003100,  //  120 jump_unless_equal 137, OPERATION, 49
   'h40f0000000000000000,  //  121 plus MESSAGE, 0, 0
   'h4a00264e00000000000,  //  122 jump_if_equal 612, POOL, 0
   'h4a00264800000000000,  //  123 jump_if_equal 612, KEY, 0
   'h4b00266e00000002100,  //  124 jump_unless_equal 614, POOL, 33
   'h4900268500000000200,  //  125 jump_unless_below 616, A, 2
   'h40f0000500100000000,  //  126 plus MESSAGE, A+16, 0
   'h4050000500030000000,  //  127 plus A, A+3, 0
   'h4060000000000000000,  //  128 plus B, 0, 0
   'h4c001cd000000000000,  //  129 call 461, 0, 0
   'h2b000000108e0000000,  //  130 restore 0, 4238, 0
   'h2f00000000000000000,  //  131 pad 0, 0, 0
   'h3001080000000002901,  //  132 squeeze 4224, 0, 41 logn 1
   'h3001084000000002000,  //  133 squeeze 4228, 0, 32
   'h2d00000000000000000,  //  134 clear 0, 0, 0
   'h2e00000010800002901,  //  135 absorb 0, 4224, 41 logn 1
   'h4e00000000000000000,  //  136 finish 0, 0, 0
   'h4b000dd100000003400,  //  137 jump_unless_equal 221, OPERATION, 52
   'h4040000f00000000000,  //  138 plus DST, MESSAGE, 0
   'h40f0000000000000000,  //  139 plus MESSAGE, 0, 0
   'h480019d400000001000,  //  140 jump_if_below 413, DST, 16
   'h4020000800000000000,  //  141 plus LOGN, KEY, 0
   'h4c001d5000000000000,  //  142 call 469, 0, 0
   'h2f00000000000000000,  //  143 pad 0, 0, 0
   'h2c0109b000000000000,  //  144 save 4251, 0, 0
   'h2b000000109b0000000,  //  145 restore 0, 4251, 0
   'h3001086000000004000,  //  146 squeeze 4230, 0, 64
   'h2d00000000000000000,  //  147 clear 0, 0, 0
   'h2e00000010840006000,  //  148 absorb 0, 4228, 96
   'h2f00000000000000000,  //  149 pad 0, 0, 0
   'h2c010a8000000000000,  //  150 save 4264, 0, 0
   'h40b0000000000000000,  //  151 plus COUNT, 0, 0
   'h200108d200000000001,  //  152 fill 4237, LOGN, 0 logn 1
   'h2b00000010a80000000,  //  153 restore 0, 4264, 0
   'h300108a000000003800,  //  154 squeeze 4234, 0, 56
   'h27000000108a0000000,  //  155 seed 0, 4234, 0
   'h2c010a8000000000000,  //  156 save 4264, 0, 0
   'h2b000000109b0000000,  //  157 restore 0, 4251, 0
   'h3100400000000000020,  //  158 point 1024, 0, 0 logn LOGN
   'h1570400004000000020,  //  159 tofloat WORDS+1024, 1024, 0 logn LOGN
   'h0170400704000000020,  //  160 fft WORDS+1024, WORDS+1024, 0 logn LOGN
   'h0b70800704000120020,  //  161 mul WORDS+2048, WORDS+1024, 4608 logn LOGN
   'h0b70400704000160020,  //  162 mul WORDS+1024, WORDS+1024, 5632 logn LOGN
   'h20000240000b0000001,  //  163 fill 36, 11, 0 logn 1
   'h0e70800708000002420,  //  164 mulconst WORDS+2048, WORDS+2048, 36 logn LOGN
   'h20000240000c0000001,  //  165 fill 36, 12, 0 logn 1
   'h0e70400704000002420,  //  166 mulconst WORDS+1024, WORDS+1024, 36 logn LOGN
   'h4090000000000000000,  //  167 plus NODE, 0, 0
   'h4c200a9000000000000,  //  168 call LOGN+169, 0, 0
   'h4a000b4000000000000,  //  169 jump_if_equal 180, 0, 0
   'h4a0026a000000000000,  //  170 jump_if_equal 618, 0, 0
   'h4a0026d000000000000,  //  171 jump_if_equal 621, 0, 0
   'h4a00280000000000000,  //  172 jump_if_equal 640, 0, 0
   'h4a00293000000000000,  //  173 jump_if_equal 659, 0, 0
   'h4a002a3000000000000,  //  174 jump_if_equal 675, 0, 0
   'h4a002b3000000000000,  //  175 jump_if_equal 691, 0, 0
   'h4a002c3000000000000,  //  176 jump_if_equal 707, 0, 0
   'h4a002d3000000000000,  //  177 jump_if_equal 723, 0, 0
   'h4a002e3000000000000,  //  178 jump_if_equal 739, 0, 0
   'h4a002f3000000000000,  //  179 jump_if_equal 755, 0, 0
   'h0b00400704000120020,  //  180 mul 1024, WORDS+1024, 4608 logn LOGN
   'h0b70c0070c000160020,  //  181 mul WORDS+3072, WORDS+3072, 5632 logn LOGN
   'h07004000040070c0020,  //  182 add 1024, 1024, WORDS+3072 logn LOGN
   'h0200400004000000020,  //  183 ifft 1024, 1024, 0 logn LOGN
   'h0900400004000000020,  //  184 neg 1024, 1024, 0 logn LOGN
   'h1600400004000000020,  //  185 toint 1024, 1024, 0 logn LOGN
   'h2200000004000000003,  //  186 peek 0, 1024, 0 logn 3
   'h4a00303c000007ff800,  //  187 jump_if_equal 771, X, 32760
   'h4c00305000000000000,  //  188 call 773, 0, 0
   'h1500e00004000000020,  //  189 tofloat 3584, 1024, 0 logn LOGN
   'h0700e0000e0002e0020,  //  190 add 3584, 3584, 11776 logn LOGN
   'h1600e0000e000000020,  //  191 toint 3584, 3584, 0 logn LOGN
   'h1602e0002e000000020,  //  192 toint 11776, 11776, 0 logn LOGN
   'h1300e0000e0002e0020,  //  193 subq 3584, 3584, 11776 logn LOGN
   'h370000000e000000020,  //  194 measure 0, 3584, 0 logn LOGN
   'h4c0030d000000000000,  //  195 call 781, 0, 0
   'h4b000d9c00000000000,  //  196 jump_unless_equal 217, X, 0
   'h0600100010800000002,  //  197 copy 256, 4224, 0 logn 2
   'h0600102010820000001,  //  198 copy 258, 4226, 0 logn 1
   'h2100100200300000001,  //  199 store 256, LOGN+48, 0 logn 1
   'h4060000000000000000,  //  200 plus B, 0, 0
   'h4b000cd400000001100,  //  201 jump_unless_equal 205, DST, 17
   'h40600000029a0000000,  //  202 plus B, 666, 0
   'h4b000cd200000000a00,  //  203 jump_unless_equal 205, LOGN, 10
   'h4060000005000000000,  //  204 plus B, 1280, 0
   'h3600100004006000020,  //  205 compress 256, 1024, B logn LOGN
   'h4b000d0600000000000,  //  206 jump_unless_equal 208, B, 0
   'h4060000c00000000000,  //  207 plus B, X, 0
   'h48000d2cffff6000000,  //  208 jump_if_below 210, X-1, B
   'h4060000000000000000,  //  209 plus B, 0, 0
   'h4a000d8600000000000,  //  210 jump_if_equal 216, B, 0
   'h4c001a1000000000000,  //  211 call 417, 0, 0
   'h4c0030d000000000000,  //  212 call 781, 0, 0
   'h4b00315c00000000000,  //  213 jump_unless_equal 789, X, 0
   'h4c00317000000000000,  //  214 call 791, 0, 0
   'h4e60000000000000000,  //  215 finish B, 0, 0
   'h2000100000000000009,  //  216 fill 256, 0, 0 logn 9
   'h40b0000b00010000000,  //  217 plus COUNT, COUNT+1, 0
   'h4b00098b00000004000,  //  218 jump_unless_equal 152, COUNT, 64
   'h4a00303000000000000,  //  219 jump_if_equal 771, 0, 0
   'h4e00000000000000000,  //  220 finish 0, 0, 0
   'h4b000f7100000000500,  //  221 jump_unless_equal 247, OPERATION, 5
   'h4080000000000000000,  //  222 plus KEY, 0, 0
   'h40e0000000000000000,  //  223 plus POOL, 0, 0
   'h40f0000000000000000,  //  224 plus MESSAGE, 0, 0
   'h40b0000000000000000,  //  225 plus COUNT, 0, 0
   'h40c0000000000000000,  //  226 plus X, 0, 0
   'h40d0000000000000000,  //  227 plus Y, 0, 0
   'h20004000000d0000004,  //  228 fill 1024, 13, 0 logn 4
   'h20008000000d0000004,  //  229 fill 2048, 13, 0 logn 4
   'h2001a000000d0000004,  //  230 fill 6656, 13, 0 logn 4
   'h20018000000e0000001,  //  231 fill 6144, 14, 0 logn 1
   'h2400c00004000040003,  //  232 quotient 3072, 1024, 1024 logn 3
   'h2700000004000000000,  //  233 seed 0, 1024, 0
   'h2800000004000180001,  //  234 sample_2 0, 1024, 6144 logn 1
   'h2700000004000000000,  //  235 seed 0, 1024, 0
   'h0500000000000000000,  //  236 zeroize 0, 0, 0
   'h350010000e000000001,  //  237 pack 256, 3584, 0 logn 1
   'h3300e00001000c00005,  //  238 unpack 3584, 256, 49152 logn 5
   'h0300e0000e000000005,  //  239 ntt 3584, 3584, 0 logn 5
   'h2d00000000000000000,  //  240 clear 0, 0, 0
   'h2e00000001000000100,  //  241 absorb 0, 256, 1
   'h2f00000000000000000,  //  242 pad 0, 0, 0
   'h320000000e000000005,  //  243 distance 0, 3584, 0 logn 5
   'h3800000000000000000,  //  244 judge 0, 0, 0
   'h2d00000000000000000,  //  245 clear 0, 0, 0
   'h4e00000000000000000,  //  246 finish 0, 0, 0
   'h4a0031e000000000000,  //  247 jump_if_equal 798, 0, 0
   // command
   'h4c001d5000000000000,  //  248 call 469, 0, 0
   'h42c0000300012ffff00,  //  249 shift_left X, REPEATS+1, LOGN-1
   'h4b000fc100000002100,  //  250 jump_unless_equal 252, OPERATION, 33
   'h4060000500000000000,  //  251 plus B, A, 0
   'h44d0000400007ffff00,  //  252 mask Y, DST, WORDS-1
   'h4b00320d00000000000,  //  253 jump_unless_equal 800, Y, 0
   'h49003204000002e0100,  //  254 jump_unless_below 800, DST, 11777
   'h40d000040000c000000,  //  255 plus Y, DST, X
   'h4c00322000000000000,  //  256 call 802, 0, 0
   'h44d0000500007ffff00,  //  257 mask Y, A, WORDS-1
   'h4b00320d00000000000,  //  258 jump_unless_equal 800, Y, 0
   'h49003205000002e0100,  //  259 jump_unless_below 800, A, 11777
   'h40d000050000c000000,  //  260 plus Y, A, X
   'h4c00322000000000000,  //  261 call 802, 0, 0
   'h44d0000600007ffff00,  //  262 mask Y, B, WORDS-1
   'h4b00320d00000000000,  //  263 jump_unless_equal 800, Y, 0
   'h49003206000002e0100,  //  264 jump_unless_below 800, B, 11777
   'h40d000060000c000000,  //  265 plus Y, B, X
   'h4c00322000000000000,  //  266 call 802, 0, 0
   'h4b00118100000002500,  //  267 jump_unless_equal 280, OPERATION, 37
   'h40d000040000c000000,  //  268 plus Y, DST, X
   'h490011050000d000000,  //  269 jump_unless_below 272, A, Y
   'h40d000050000c000000,  //  270 plus Y, A, X
   'h480032640000d000000,  //  271 jump_if_below 806, DST, Y
   'h40d000040000c000000,  //  272 plus Y, DST, X
   'h490011460000d000000,  //  273 jump_unless_below 276, B, Y
   'h40d000060000c000000,  //  274 plus Y, B, X
   'h480032640000d000000,  //  275 jump_if_below 806, DST, Y
   'h40d000050000c000000,  //  276 plus Y, A, X
   'h490011860000d000000,  //  277 jump_unless_below 280, B, Y
   'h40d000060000c000000,  //  278 plus Y, B, X
   'h480032650000d000000,  //  279 jump_if_below 806, A, Y
   'h4a0011d400005000000,  //  280 jump_if_equal 285, DST, A
   'h40d000040000c000000,  //  281 plus Y, DST, X
   'h490011d50000d000000,  //  282 jump_unless_below 285, A, Y
   'h40d000050000c000000,  //  283 plus Y, A, X
   'h480032640000d000000,  //  284 jump_if_below 806, DST, Y
   'h4a00122400006000000,  //  285 jump_if_equal 290, DST, B
   'h40d000040000c000000,  //  286 plus Y, DST, X
   'h490012260000d000000,  //  287 jump_unless_below 290, B, Y
   'h40d000060000c000000,  //  288 plus Y, B, X
   'h480032640000d000000,  //  289 jump_if_below 806, DST, Y
   'h4c10104000000000000,  //  290 call OPERATION+260, 0, 0
   'h4a0012a000000000000,  //  291 jump_if_equal 298, 0, 0
   'h4a00328000000000000,  //  292 jump_if_equal 808, 0, 0
   'h4a0032a000000000000,  //  293 jump_if_equal 810, 0, 0
   'h4a0032c000000000000,  //  294 jump_if_equal 812, 0, 0
   'h4a00331000000000000,  //  295 jump_if_equal 817, 0, 0
   'h4a00334000000000000,  //  296 jump_if_equal 820, 0, 0
   'h4a00339000000000000,  //  297 jump_if_equal 825, 0, 0
   'h4040000400007000000,  //  298 plus DST, DST, WORDS
   'h4050000500007000000,  //  299 plus A, A, WORDS
   'h4060000600007000000,  //  300 plus B, B, WORDS
   'h40300003ffff0000000,  //  301 plus REPEATS, REPEATS-1, 0
   'h4b00122300000ffff00,  //  302 jump_unless_equal 290, REPEATS, -1
   'h4d00000000000000000,  //  303 return 0, 0, 0
   // absorb
   'h4c00341000000000000,  //  304 call 833, 0, 0
   'h49003204000002e0100,  //  305 jump_unless_below 800, DST, 11777
   'h40d0000400000000d00,  //  306 plus Y, DST, 13
   'h4c00322000000000000,  //  307 call 802, 0, 0
   'h49003205000002e0100,  //  308 jump_unless_below 800, A, 11777
   'h40d000050000c000000,  //  309 plus Y, A, X
   'h4c00322000000000000,  //  310 call 802, 0, 0
   'h40d0000400000000d00,  //  311 plus Y, DST, 13
   'h490013b50000d000000,  //  312 jump_unless_below 315, A, Y
   'h40d000050000c000000,  //  313 plus Y, A, X
   'h480032640000d000000,  //  314 jump_if_below 806, DST, Y
   'h2b00000400000000000,  //  315 restore 0, DST, 0
   'h2e00000500006000000,  //  316 absorb 0, A, B
   'h2c40000000000000000,  //  317 save DST, 0, 0
   'h4d00000000000000000,  //  318 return 0, 0, 0
   // flip
   'h49003204000002e0100,  //  319 jump_unless_below 800, DST, 11777
   'h40d0000400000000d00,  //  320 plus Y, DST, 13
   'h4c00322000000000000,  //  321 call 802, 0, 0
   'h2b00000400000000000,  //  322 restore 0, DST, 0
   'h2f00000000000000000,  //  323 pad 0, 0, 0
   'h2c40000000000000000,  //  324 save DST, 0, 0
   'h4d00000000000000000,  //  325 return 0, 0, 0
   // squeeze
   'h4c00341000000000000,  //  326 call 833, 0, 0
   'h49003205000002e0100,  //  327 jump_unless_below 800, A, 11777
   'h40d0000500000000d00,  //  328 plus Y, A, 13
   'h4c00322000000000000,  //  329 call 802, 0, 0
   'h49003204000002e0100,  //  330 jump_unless_below 800, DST, 11777
   'h40d000040000c000000,  //  331 plus Y, DST, X
   'h4c00322000000000000,  //  332 call 802, 0, 0
   'h40d0000500000000d00,  //  333 plus Y, A, 13
   'h490015140000d000000,  //  334 jump_unless_below 337, DST, Y
   'h40d000040000c000000,  //  335 plus Y, DST, X
   'h480032650000d000000,  //  336 jump_if_below 806, A, Y
   'h2b00000500000000000,  //  337 restore 0, A, 0
   'h3040000000006000000,  //  338 squeeze DST, 0, B
   'h2c50000000000000000,  //  339 save A, 0, 0
   'h4d00000000000000000,  //  340 return 0, 0, 0
   // hash_to_point
   'h4c001d5000000000000,  //  341 call 469, 0, 0
   'h44d0000400007ffff00,  //  342 mask Y, DST, WORDS-1
   'h4b00320d00000000000,  //  343 jump_unless_equal 800, Y, 0
   'h49003205000002e0100,  //  344 jump_unless_below 800, A, 11777
   'h40d0000500000000d00,  //  345 plus Y, A, 13
   'h4c00322000000000000,  //  346 call 802, 0, 0
   'h49003204000002e0100,  //  347 jump_unless_below 800, DST, 11777
   'h40d0000400007000000,  //  348 plus Y, DST, WORDS
   'h4c00322000000000000,  //  349 call 802, 0, 0
   'h40d0000500000000d00,  //  350 plus Y, A, 13
   'h490016240000d000000,  //  351 jump_unless_below 354, DST, Y
   'h40d0000400007000000,  //  352 plus Y, DST, WORDS
   'h480032650000d000000,  //  353 jump_if_below 806, A, Y
   'h2b00000500000000000,  //  354 restore 0, A, 0
   'h3140000000000000020,  //  355 point DST, 0, 0 logn LOGN
   'h4d00000000000000000,  //  356 return 0, 0, 0
   // complete
   'h4c001d5000000000000,  //  357 call 469, 0, 0
   'h2000a000000f0000020,  //  358 fill 2560, 15, 0 logn LOGN
   'h4c001d8000000000000,  //  359 call 472, 0, 0
   'h4c001f5000000000000,  //  360 call 501, 0, 0
   'h4d00000000000000000,  //  361 return 0, 0, 0
   // expand
   'h4c00346000000000000,  //  362 call 838, 0, 0
   'h4080000000000000000,  //  363 plus KEY, 0, 0
   'h4050000004000000000,  //  364 plus A, 1024, 0
   'h4c00349000000000000,  //  365 call 841, 0, 0
   'h4050000006000000000,  //  366 plus A, 1536, 0
   'h4c00349000000000000,  //  367 call 841, 0, 0
   'h4050000008000000000,  //  368 plus A, 2048, 0
   'h4c00349000000000000,  //  369 call 841, 0, 0
   'h405000000a000000000,  //  370 plus A, 2560, 0
   'h4c00349000000000000,  //  371 call 841, 0, 0
   'h4040000010000000000,  //  372 plus DST, 4096, 0
   'h4c0020a000000000000,  //  373 call 522, 0, 0
   'h4d00000000000000000,  //  374 return 0, 0, 0
   // sign_tree
   'h4c00346000000000000,  //  375 call 838, 0, 0
   'h4b00303800002000000,  //  376 jump_unless_equal 771, KEY, LOGN
   'h4c00353000000000000,  //  377 call 851, 0, 0
   'h4c0035f000000000000,  //  378 call 863, 0, 0
   'h4d00000000000000000,  //  379 return 0, 0, 0
   // sign_dyn
   'h4c00346000000000000,  //  380 call 838, 0, 0
   'h4c00353000000000000,  //  381 call 851, 0, 0
   'h4c0016a000000000000,  //  382 call 362, 0, 0
   'h4c0035f000000000000,  //  383 call 863, 0, 0
   'h4d00000000000000000,  //  384 return 0, 0, 0
   // verify
   'h4c001d5000000000000,  //  385 call 469, 0, 0
   'h0300e00004000000020,  //  386 ntt 3584, 1024, 0 logn LOGN
   'h4c00305000000000000,  //  387 call 773, 0, 0
   'h1500c0000a000000020,  //  388 tofloat 3072, 2560, 0 logn LOGN
   'h0700c0000c0002e0020,  //  389 add 3072, 3072, 11776 logn LOGN
   'h1600c0000c000000020,  //  390 toint 3072, 3072, 0 logn LOGN
   'h1602e0002e000000020,  //  391 toint 11776, 11776, 0 logn LOGN
   'h1300c0000c0002e0020,  //  392 subq 3072, 3072, 11776 logn LOGN
   'h0300c0000c000000020,  //  393 ntt 3072, 3072, 0 logn LOGN
   'h1400c0000c0000e0020,  //  394 mulq 3072, 3072, 3584 logn LOGN
   'h0400c0000c000000020,  //  395 intt 3072, 3072, 0 logn LOGN
   'h1300c000020000c0020,  //  396 subq 3072, 512, 3072 logn LOGN
   'h1500c0000c000000020,  //  397 tofloat 3072, 3072, 0 logn LOGN
   'h20000240000c0000001,  //  398 fill 36, 12, 0 logn 1
   'h0e02e0000c000002420,  //  399 mulconst 11776, 3072, 36 logn LOGN
   'h1602e0002e000000020,  //  400 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  //  401 tofloat 11776, 11776, 0 logn LOGN
   'h20000240000f0000001,  //  402 fill 36, 15, 0 logn 1
   'h0e02e0002e000002420,  //  403 mulconst 11776, 11776, 36 logn LOGN
   'h0800c0000c0002e0020,  //  404 sub 3072, 3072, 11776 logn LOGN
   'h1500e0000a000000020,  //  405 tofloat 3584, 2560, 0 logn LOGN
   'h0d00c0000c000000020,  //  406 mulselfadj 3072, 3072, 0 logn LOGN
   'h0d02e0000e000000020,  //  407 mulselfadj 11776, 3584, 0 logn LOGN
   'h0702e0002e0000c0020,  //  408 add 11776, 11776, 3072 logn LOGN
   'h20000242000f0000001,  //  409 fill 36, LOGN+15, 0 logn 1
   'h4c00396000000000000,  //  410 call 918, 0, 0
   'h48001c5c00000800000,  //  411 jump_if_below 453, X, 32768
   'h4d00000000000000000,  //  412 return 0, 0, 0
   // bad_signature(not_begun)
   'h4c0039f000000000000,  //  413 call 927, 0, 0
   'h4e00000000070000400,  //  414 finish 0, 7, 4
   // bad_size(too_long)
   'h4c0039f000000000000,  //  415 call 927, 0, 0
   'h4e00000000030000700,  //  416 finish 0, 3, 7
   // decode_signature
   'h4c001b7000000000000,  //  417 call 439, 0, 0
   'h4b001abd00000005000,  //  418 jump_unless_equal 427, Y, 80
   'h49001c12fff70000200,  //  419 jump_unless_below 449, LOGN-9, 2
   'h40d0000003290000000,  //  420 plus Y, 809, 0
   'h4b001a7200000000a00,  //  421 jump_unless_equal 423, LOGN, 10
   'h40d0000006290000000,  //  422 plus Y, 1577, 0
   'h4b0026860000d000000,  //  423 jump_unless_equal 616, B, Y
   'h3300e00001000c02920,  //  424 unpack 3584, 256, 49193 logn LOGN
   'h4a00268c00000000000,  //  425 jump_if_equal 616, X, 0
   'h4d00000000000000000,  //  426 return 0, 0, 0
   'h4b00268d00000003000,  //  427 jump_unless_equal 616, Y, 48
   'h49001c12fff70000200,  //  428 jump_unless_below 449, LOGN-9, 2
   'h490019f600000100100,  //  429 jump_unless_below 415, B, 4097
   'h4900268000296000000,  //  430 jump_unless_below 616, 41, B
   'h3400e00001006000020,  //  431 decompress 3584, 256, B logn LOGN
   'h4a00268c00000000000,  //  432 jump_if_equal 616, X, 0
   'h4b001b6c00000000200,  //  433 jump_unless_equal 438, X, 2
   'h40d00000029a0000000,  //  434 plus Y, 666, 0
   'h4b001b5200000000a00,  //  435 jump_unless_equal 437, LOGN, 10
   'h40d0000005000000000,  //  436 plus Y, 1280, 0
   'h4b0026860000d000000,  //  437 jump_unless_equal 616, B, Y
   'h4d00000000000000000,  //  438 return 0, 0, 0
   // _read_header
   'h2200000001000000000,  //  439 peek 0, 256, 0
   'h4420000c00000000f00,  //  440 mask LOGN, X, 15
   'h44d0000c0000000f000,  //  441 mask Y, X, 240
   'h48001bc2ffff0000a00,  //  442 jump_if_below 444, LOGN-1, 10
   'h40d00000ffff0000000,  //  443 plus Y, -1, 0
   'h4b001be600000000000,  //  444 jump_unless_equal 446, B, 0
   'h40d00000ffff0000000,  //  445 plus Y, -1, 0
   'h4d00000000000000000,  //  446 return 0, 0, 0
   // bad_key(encoding)
   'h4c0039f000000000000,  //  447 call 927, 0, 0
   'h4e00000000060000500,  //  448 finish 0, 6, 5
   // bad_size(degree)
   'h4c0039f000000000000,  //  449 call 927, 0, 0
   'h4e00000000030000600,  //  450 finish 0, 3, 6
   // bad_signature(degree)
   'h4c0039f000000000000,  //  451 call 927, 0, 0
   'h4e00000000070000600,  //  452 finish 0, 7, 6
   // bad_signature(none)
   'h4c0039f000000000000,  //  453 call 927, 0, 0
   'h4e00000000070000000,  //  454 finish 0, 7, 0
   // _seal
   'h4b001cce00000000000,  //  455 jump_unless_equal 460, POOL, 0
   'h40e0000000010000000,  //  456 plus POOL, 1, 0
   'h4080000000000000000,  //  457 plus KEY, 0, 0
   'h2d00000000000000000,  //  458 clear 0, 0, 0
   'h2c0108e000000000000,  //  459 save 4238, 0, 0
   'h4d00000000000000000,  //  460 return 0, 0, 0
   // stir
   'h2101083500006000004,  //  461 store 4227, A, B logn 4
   'h2b000000108e0000000,  //  462 restore 0, 4238, 0
   'h2e00000010830000400,  //  463 absorb 0, 4227, 4
   'h2e00000001006000000,  //  464 absorb 0, 256, B
   'h2c0108e000000000000,  //  465 save 4238, 0, 0
   'h4d00000000000000000,  //  466 return 0, 0, 0
   // bad_key(sealed)
   'h4c0039f000000000000,  //  467 call 927, 0, 0
   'h4e00000000060000200,  //  468 finish 0, 6, 2
   // take_size
   'h49003a92ffff0000a00,  //  469 jump_unless_below 937, LOGN-1, 10
   'h4270000000012ffff00,  //  470 shift_left WORDS, 1, LOGN-1
   'h4d00000000000000000,  //  471 return 0, 0, 0
   // divide_g_by_f
   'h4c00305000000000000,  //  472 call 773, 0, 0
   'h1500e00004000000020,  //  473 tofloat 3584, 1024, 0 logn LOGN
   'h0700e0000e0002e0020,  //  474 add 3584, 3584, 11776 logn LOGN
   'h1600e0000e000000020,  //  475 toint 3584, 3584, 0 logn LOGN
   'h1602e0002e000000020,  //  476 toint 11776, 11776, 0 logn LOGN
   'h1300e0000e0002e0020,  //  477 subq 3584, 3584, 11776 logn LOGN
   'h0300e0000e000000020,  //  478 ntt 3584, 3584, 0 logn LOGN
   'h1400c0000e0000e0020,  //  479 mulq 3072, 3584, 3584 logn LOGN
   'h40b00000000c0000000,  //  480 plus COUNT, 12, 0
   'h1400c0000c0000c0020,  //  481 mulq 3072, 3072, 3072 logn LOGN
   'h1400c0000c0000e0020,  //  482 mulq 3072, 3072, 3584 logn LOGN
   'h40b0000bffff0000000,  //  483 plus COUNT, COUNT-1, 0
   'h4b001e1b00000000000,  //  484 jump_unless_equal 481, COUNT, 0
   'h1402e0000c0000e0020,  //  485 mulq 11776, 3072, 3584 logn LOGN
   'h0402e0002e000000020,  //  486 intt 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  //  487 tofloat 11776, 11776, 0 logn LOGN
   'h0d02e0002e000000020,  //  488 mulselfadj 11776, 11776, 0 logn LOGN
   'h20000240001a0000001,  //  489 fill 36, 26, 0 logn 1
   'h4c00396000000000000,  //  490 call 918, 0, 0
   'h4b00303c00000000000,  //  491 jump_unless_equal 771, X, 0
   'h4c00305000000000000,  //  492 call 773, 0, 0
   'h1500e00006000000020,  //  493 tofloat 3584, 1536, 0 logn LOGN
   'h0700e0000e0002e0020,  //  494 add 3584, 3584, 11776 logn LOGN
   'h1600e0000e000000020,  //  495 toint 3584, 3584, 0 logn LOGN
   'h1602e0002e000000020,  //  496 toint 11776, 11776, 0 logn LOGN
   'h1300e0000e0002e0020,  //  497 subq 3584, 3584, 11776 logn LOGN
   'h0300e0000e000000020,  //  498 ntt 3584, 3584, 0 logn LOGN
   'h1400c0000c0000e0020,  //  499 mulq 3072, 3072, 3584 logn LOGN
   'h4d00000000000000000,  //  500 return 0, 0, 0
   // recover_large_g
   'h4c00305000000000000,  //  501 call 773, 0, 0
   'h1500e00008000000020,  //  502 tofloat 3584, 2048, 0 logn LOGN
   'h0700e0000e0002e0020,  //  503 add 3584, 3584, 11776 logn LOGN
   'h1600e0000e000000020,  //  504 toint 3584, 3584, 0 logn LOGN
   'h1602e0002e000000020,  //  505 toint 11776, 11776, 0 logn LOGN
   'h1300e0000e0002e0020,  //  506 subq 3584, 3584, 11776 logn LOGN
   'h0300e0000e000000020,  //  507 ntt 3584, 3584, 0 logn LOGN
   'h1400e0000c0000e0020,  //  508 mulq 3584, 3072, 3584 logn LOGN
   'h0400e0000e000000020,  //  509 intt 3584, 3584, 0 logn LOGN
   'h1500e0000e000000020,  //  510 tofloat 3584, 3584, 0 logn LOGN
   'h20000240000c0000001,  //  511 fill 36, 12, 0 logn 1
   'h0e02e0000e000002420,  //  512 mulconst 11776, 3584, 36 logn LOGN
   'h1602e0002e000000020,  //  513 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  //  514 tofloat 11776, 11776, 0 logn LOGN
   'h20000240000f0000001,  //  515 fill 36, 15, 0 logn 1
   'h0e02e0002e000002420,  //  516 mulconst 11776, 11776, 36 logn LOGN
   'h0800e0000e0002e0020,  //  517 sub 3584, 3584, 11776 logn LOGN
   'h1600a0000e000000020,  //  518 toint 2560, 3584, 0 logn LOGN
   'h405000000a000000000,  //  519 plus A, 2560, 0
   'h4c00349000000000000,  //  520 call 841, 0, 0
   'h4d00000000000000000,  //  521 return 0, 0, 0
   // make_tree
   'h1540000006000000020,  //  522 tofloat DST, 1536, 0 logn LOGN
   'h0140000400000000020,  //  523 fft DST, DST, 0 logn LOGN
   'h1501200004000000020,  //  524 tofloat 4608, 1024, 0 logn LOGN
   'h0101200012000000020,  //  525 fft 4608, 4608, 0 logn LOGN
   'h154040000a000000020,  //  526 tofloat DST+1024, 2560, 0 logn LOGN
   'h0140400404000000020,  //  527 fft DST+1024, DST+1024, 0 logn LOGN
   'h1501600008000000020,  //  528 tofloat 5632, 2048, 0 logn LOGN
   'h0101600016000000020,  //  529 fft 5632, 5632, 0 logn LOGN
   'h0901200012000000020,  //  530 neg 4608, 4608, 0 logn LOGN
   'h0901600016000000020,  //  531 neg 5632, 5632, 0 logn LOGN
   'h0b02e00400000160020,  //  532 mul 11776, DST, 5632 logn LOGN
   'h0b00400012004040020,  //  533 mul 1024, 4608, DST+1024 logn LOGN
   'h0802e0002e000040020,  //  534 sub 11776, 11776, 1024 logn LOGN
   'h0202e0002e000000020,  //  535 ifft 11776, 11776, 0 logn LOGN
   'h1602e0002e000000020,  //  536 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  //  537 tofloat 11776, 11776, 0 logn LOGN
   'h20000240000f0000001,  //  538 fill 36, 15, 0 logn 1
   'h2000025000000000001,  //  539 fill 37, 0, 0 logn 1
   'h1100026000240002501,  //  540 merge 38, 36, 37 logn 1
   'h0802e0002e000002601,  //  541 sub 11776, 11776, 38 logn 1
   'h0d02e0002e000000020,  //  542 mulselfadj 11776, 11776, 0 logn LOGN
   'h2000024000000000001,  //  543 fill 36, 0, 0 logn 1
   'h4c00396000000000000,  //  544 call 918, 0, 0
   'h4b00303c00000000000,  //  545 jump_unless_equal 771, X, 0
   'h40a0000200000000000,  //  546 plus LEVEL, LOGN, 0
   'h4290000200000000900,  //  547 shift_left NODE, LOGN, 9
   'h0c00400400004000020,  //  548 muladj 1024, DST, DST logn LOGN
   'h0c02e00012000120020,  //  549 muladj 11776, 4608, 4608 logn LOGN
   'h07004000040002e0020,  //  550 add 1024, 1024, 11776 logn LOGN
   'h0c91800400004040020,  //  551 muladj NODE+6144, DST, DST+1024 logn LOGN
   'h0c02e00012000160020,  //  552 muladj 11776, 4608, 5632 logn LOGN
   'h07918009180002e0020,  //  553 add NODE+6144, NODE+6144, 11776 logn LOGN
   'h0c70400404004040020,  //  554 muladj WORDS+1024, DST+1024, DST+1024 logn LOGN
   'h0c02e00016000160020,  //  555 muladj 11776, 5632, 5632 logn LOGN
   'h07704007040002e0020,  //  556 add WORDS+1024, WORDS+1024, 11776 logn LOGN
   'h4050000004000000000,  //  557 plus A, 1024, 0
   'h4060000918000000000,  //  558 plus B, NODE+6144, 0
   'h4040000704000000000,  //  559 plus DST, WORDS+1024, 0
   'h4c00339000000000000,  //  560 call 825, 0, 0
   'h4a00247a00000000100,  //  561 jump_if_equal 583, LEVEL, 1
   'h40900009fe000000000,  //  562 plus NODE, NODE-512, 0
   'h43c000070000afffe00,  //  563 shift_right X, WORDS, LEVEL-2
   'h40b0000c00000000000,  //  564 plus COUNT, X, 0
   'h490023700040b000000,  //  565 jump_unless_below 567, 64, COUNT
   'h40b0000000400000000,  //  566 plus COUNT, 64, 0
   'h4030000bffff0000000,  //  567 plus REPEATS, COUNT-1, 0
   'h42b0000b0000afffe00,  //  568 shift_left COUNT, COUNT, LEVEL-2
   'h40c0000000000000000,  //  569 plus X, 0, 0
   'h4050000c0000c000000,  //  570 plus A, X, X
   'h406000091800c000000,  //  571 plus B, NODE+6144, X
   'h90c08005040060000a0,  //  572 split X+2048, A+1024, B logn LEVEL batched
   'h40c0000c0000b000000,  //  573 plus X, X, COUNT
   'h4b0023ac00007000000,  //  574 jump_unless_equal 570, X, WORDS
   'h0600400008000000020,  //  575 copy 1024, 2048, 0 logn LOGN
   'h0670400008000000020,  //  576 copy WORDS+1024, 2048, 0 logn LOGN
   'h4050000004000000000,  //  577 plus A, 1024, 0
   'h4060000918000000000,  //  578 plus B, NODE+6144, 0
   'h4040000704000000000,  //  579 plus DST, WORDS+1024, 0
   'h4c00339000000000000,  //  580 call 825, 0, 0
   'h40a0000affff0000000,  //  581 plus LEVEL, LEVEL-1, 0
   'h4b00232a00000000100,  //  582 jump_unless_equal 562, LEVEL, 1
   'h40b0000700000000000,  //  583 plus COUNT, WORDS, 0
   'h490024a00040b000000,  //  584 jump_unless_below 586, 64, COUNT
   'h40b0000000400000000,  //  585 plus COUNT, 64, 0
   'h4030000bffff0000000,  //  586 plus REPEATS, COUNT-1, 0
   'h40c0000000000000000,  //  587 plus X, 0, 0
   'h406000070400c000000,  //  588 plus B, WORDS+1024, X
   'h91c1800c04006000001,  //  589 merge X+6144, X+1024, B logn 1 batched
   'h40c0000c0000b000000,  //  590 plus X, X, COUNT
   'h4b0024cc00007000000,  //  591 jump_unless_equal 588, X, WORDS
   'h2501800018000000020,  //  592 root 6144, 6144, 0 logn LOGN
   'h20000242001a0000001,  //  593 fill 36, LOGN+26, 0 logn 1
   'h0e01800018000002420,  //  594 mulconst 6144, 6144, 36 logn LOGN
   'h2200000000240000003,  //  595 peek 0, 36, 0 logn 3
   'h4080000200000000000,  //  596 plus KEY, LOGN, 0
   'h4d00000000000000000,  //  597 return 0, 0, 0
   // wipe_work
   'h40f0000000000000000,  //  598 plus MESSAGE, 0, 0
   'h2002e00000000000006,  //  599 fill 11776, 0, 0 logn 6
   'h060002002e000000006,  //  600 copy 32, 11776, 0 logn 6
   'h0602e2002e000000006,  //  601 copy 11808, 11776, 0 logn 6
   'h0602e4002e000000007,  //  602 copy 11840, 11776, 0 logn 7
   'h0602e8002e000000008,  //  603 copy 11904, 11776, 0 logn 8
   'h0602f0002e000000009,  //  604 copy 12032, 11776, 0 logn 9
   'h060040002e00000000a,  //  605 copy 1024, 11776, 0 logn 10
   'h060060002e00000000a,  //  606 copy 1536, 11776, 0 logn 10
   'h060080002e00000000a,  //  607 copy 2048, 11776, 0 logn 10
   'h0600a0002e00000000a,  //  608 copy 2560, 11776, 0 logn 10
   'h0600c0002e00000000a,  //  609 copy 3072, 11776, 0 logn 10
   'h0600e0002e00000000a,  //  610 copy 3584, 11776, 0 logn 10
   'h4d00000000000000000,  //  611 return 0, 0, 0
   // bad_key(no_key)
   'h4c0039f000000000000,  //  612 call 927, 0, 0
   'h4e00000000060000300,  //  613 finish 0, 6, 3
   // bad_key(unseeded)
   'h4c0039f000000000000,  //  614 call 927, 0, 0
   'h4e00000000060000100,  //  615 finish 0, 6, 1
   // bad_signature(encoding)
   'h4c0039f000000000000,  //  616 call 927, 0, 0
   'h4e00000000070000500,  //  617 finish 0, 7, 5
   // sample(1)
   'h2890000004010180020,  //  618 sample_2 NODE, 1025, 6144 logn LOGN
   'h4d00000000000000000,  //  619 return 0, 0, 0
   'h4d00000000000000000,  //  620 return 0, 0, 0
   // sample(2)
   'h4a00270100000002d00,  //  621 jump_if_equal 624, OPERATION, 45
   'h2990000004020180020,  //  622 sample_4 NODE, 1026, 6144 logn LOGN
   'h4d00000000000000000,  //  623 return 0, 0, 0
   'h1000401008020080102,  //  624 split 1025, 2050, 2049 logn 2
   'h4090000900007000000,  //  625 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  626 shift_right NODE, NODE, 1
   'h4c0026a000000000000,  //  627 call 618, 0, 0
   'h4090000900009000000,  //  628 plus NODE, NODE, NODE
   'h4190000900007000000,  //  629 minus NODE, NODE, WORDS
   'h1100c020040100c0102,  //  630 merge 3074, 1025, 3073 logn 2
   'h08008020080200c0202,  //  631 sub 2050, 2050, 3074 logn 2
   'h0b008020080291c0002,  //  632 mul 2050, 2050, NODE+7168 logn 2
   'h0700402004020080202,  //  633 add 1026, 1026, 2050 logn 2
   'h1000401004020080102,  //  634 split 1025, 1026, 2049 logn 2
   'h4390000900000000100,  //  635 shift_right NODE, NODE, 1
   'h4c0026a000000000000,  //  636 call 618, 0, 0
   'h4090000900009000000,  //  637 plus NODE, NODE, NODE
   'h11004020040100c0102,  //  638 merge 1026, 1025, 3073 logn 2
   'h4d00000000000000000,  //  639 return 0, 0, 0
   // sample(3)
   'h4a00283100000002d00,  //  640 jump_if_equal 643, OPERATION, 45
   'h2a90000004040180020,  //  641 sample_8 NODE, 1028, 6144 logn LOGN
   'h4d00000000000000000,  //  642 return 0, 0, 0
   'h1000402008040080203,  //  643 split 1026, 2052, 2050 logn 3
   'h4090000900007000000,  //  644 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  645 shift_right NODE, NODE, 1
   'h4c0026d000000000000,  //  646 call 621, 0, 0
   'h4090000900009000000,  //  647 plus NODE, NODE, NODE
   'h4190000900007000000,  //  648 minus NODE, NODE, WORDS
   'h1100c040040200c0203,  //  649 merge 3076, 1026, 3074 logn 3
   'h08008040080400c0403,  //  650 sub 2052, 2052, 3076 logn 3
   'h0b008040080491e0003,  //  651 mul 2052, 2052, NODE+7680 logn 3
   'h0700404004040080403,  //  652 add 1028, 1028, 2052 logn 3
   'h1000402004040080203,  //  653 split 1026, 1028, 2050 logn 3
   'h4390000900000000100,  //  654 shift_right NODE, NODE, 1
   'h4c0026d000000000000,  //  655 call 621, 0, 0
   'h4090000900009000000,  //  656 plus NODE, NODE, NODE
   'h11004040040200c0203,  //  657 merge 1028, 1026, 3074 logn 3
   'h4d00000000000000000,  //  658 return 0, 0, 0
   // sample(4)
   'h1000404008080080404,  //  659 split 1028, 2056, 2052 logn 4
   'h4090000900007000000,  //  660 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  661 shift_right NODE, NODE, 1
   'h4c00280000000000000,  //  662 call 640, 0, 0
   'h4090000900009000000,  //  663 plus NODE, NODE, NODE
   'h4190000900007000000,  //  664 minus NODE, NODE, WORDS
   'h1100c080040400c0404,  //  665 merge 3080, 1028, 3076 logn 4
   'h08008080080800c0804,  //  666 sub 2056, 2056, 3080 logn 4
   'h0b00808008089200004,  //  667 mul 2056, 2056, NODE+8192 logn 4
   'h0700408004080080804,  //  668 add 1032, 1032, 2056 logn 4
   'h1000404004080080404,  //  669 split 1028, 1032, 2052 logn 4
   'h4390000900000000100,  //  670 shift_right NODE, NODE, 1
   'h4c00280000000000000,  //  671 call 640, 0, 0
   'h4090000900009000000,  //  672 plus NODE, NODE, NODE
   'h11004080040400c0404,  //  673 merge 1032, 1028, 3076 logn 4
   'h4d00000000000000000,  //  674 return 0, 0, 0
   // sample(5)
   'h1000408008100080805,  //  675 split 1032, 2064, 2056 logn 5
   'h4090000900007000000,  //  676 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  677 shift_right NODE, NODE, 1
   'h4c00293000000000000,  //  678 call 659, 0, 0
   'h4090000900009000000,  //  679 plus NODE, NODE, NODE
   'h4190000900007000000,  //  680 minus NODE, NODE, WORDS
   'h1100c100040800c0805,  //  681 merge 3088, 1032, 3080 logn 5
   'h08008100081000c1005,  //  682 sub 2064, 2064, 3088 logn 5
   'h0b00810008109220005,  //  683 mul 2064, 2064, NODE+8704 logn 5
   'h0700410004100081005,  //  684 add 1040, 1040, 2064 logn 5
   'h1000408004100080805,  //  685 split 1032, 1040, 2056 logn 5
   'h4390000900000000100,  //  686 shift_right NODE, NODE, 1
   'h4c00293000000000000,  //  687 call 659, 0, 0
   'h4090000900009000000,  //  688 plus NODE, NODE, NODE
   'h11004100040800c0805,  //  689 merge 1040, 1032, 3080 logn 5
   'h4d00000000000000000,  //  690 return 0, 0, 0
   // sample(6)
   'h1000410008200081006,  //  691 split 1040, 2080, 2064 logn 6
   'h4090000900007000000,  //  692 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  693 shift_right NODE, NODE, 1
   'h4c002a3000000000000,  //  694 call 675, 0, 0
   'h4090000900009000000,  //  695 plus NODE, NODE, NODE
   'h4190000900007000000,  //  696 minus NODE, NODE, WORDS
   'h1100c200041000c1006,  //  697 merge 3104, 1040, 3088 logn 6
   'h08008200082000c2006,  //  698 sub 2080, 2080, 3104 logn 6
   'h0b00820008209240006,  //  699 mul 2080, 2080, NODE+9216 logn 6
   'h0700420004200082006,  //  700 add 1056, 1056, 2080 logn 6
   'h1000410004200081006,  //  701 split 1040, 1056, 2064 logn 6
   'h4390000900000000100,  //  702 shift_right NODE, NODE, 1
   'h4c002a3000000000000,  //  703 call 675, 0, 0
   'h4090000900009000000,  //  704 plus NODE, NODE, NODE
   'h11004200041000c1006,  //  705 merge 1056, 1040, 3088 logn 6
   'h4d00000000000000000,  //  706 return 0, 0, 0
   // sample(7)
   'h1000420008400082007,  //  707 split 1056, 2112, 2080 logn 7
   'h4090000900007000000,  //  708 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  709 shift_right NODE, NODE, 1
   'h4c002b3000000000000,  //  710 call 691, 0, 0
   'h4090000900009000000,  //  711 plus NODE, NODE, NODE
   'h4190000900007000000,  //  712 minus NODE, NODE, WORDS
   'h1100c400042000c2007,  //  713 merge 3136, 1056, 3104 logn 7
   'h08008400084000c4007,  //  714 sub 2112, 2112, 3136 logn 7
   'h0b00840008409260007,  //  715 mul 2112, 2112, NODE+9728 logn 7
   'h0700440004400084007,  //  716 add 1088, 1088, 2112 logn 7
   'h1000420004400082007,  //  717 split 1056, 1088, 2080 logn 7
   'h4390000900000000100,  //  718 shift_right NODE, NODE, 1
   'h4c002b3000000000000,  //  719 call 691, 0, 0
   'h4090000900009000000,  //  720 plus NODE, NODE, NODE
   'h11004400042000c2007,  //  721 merge 1088, 1056, 3104 logn 7
   'h4d00000000000000000,  //  722 return 0, 0, 0
   // sample(8)
   'h1000440008800084008,  //  723 split 1088, 2176, 2112 logn 8
   'h4090000900007000000,  //  724 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  725 shift_right NODE, NODE, 1
   'h4c002c3000000000000,  //  726 call 707, 0, 0
   'h4090000900009000000,  //  727 plus NODE, NODE, NODE
   'h4190000900007000000,  //  728 minus NODE, NODE, WORDS
   'h1100c800044000c4008,  //  729 merge 3200, 1088, 3136 logn 8
   'h08008800088000c8008,  //  730 sub 2176, 2176, 3200 logn 8
   'h0b00880008809280008,  //  731 mul 2176, 2176, NODE+10240 logn 8
   'h0700480004800088008,  //  732 add 1152, 1152, 2176 logn 8
   'h1000440004800084008,  //  733 split 1088, 1152, 2112 logn 8
   'h4390000900000000100,  //  734 shift_right NODE, NODE, 1
   'h4c002c3000000000000,  //  735 call 707, 0, 0
   'h4090000900009000000,  //  736 plus NODE, NODE, NODE
   'h11004800044000c4008,  //  737 merge 1152, 1088, 3136 logn 8
   'h4d00000000000000000,  //  738 return 0, 0, 0
   // sample(9)
   'h1000480009000088009,  //  739 split 1152, 2304, 2176 logn 9
   'h4090000900007000000,  //  740 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  741 shift_right NODE, NODE, 1
   'h4c002d3000000000000,  //  742 call 723, 0, 0
   'h4090000900009000000,  //  743 plus NODE, NODE, NODE
   'h4190000900007000000,  //  744 minus NODE, NODE, WORDS
   'h1100d000048000c8009,  //  745 merge 3328, 1152, 3200 logn 9
   'h08009000090000d0009,  //  746 sub 2304, 2304, 3328 logn 9
   'h0b009000090092a0009,  //  747 mul 2304, 2304, NODE+10752 logn 9
   'h0700500005000090009,  //  748 add 1280, 1280, 2304 logn 9
   'h1000480005000088009,  //  749 split 1152, 1280, 2176 logn 9
   'h4390000900000000100,  //  750 shift_right NODE, NODE, 1
   'h4c002d3000000000000,  //  751 call 723, 0, 0
   'h4090000900009000000,  //  752 plus NODE, NODE, NODE
   'h11005000048000c8009,  //  753 merge 1280, 1152, 3200 logn 9
   'h4d00000000000000000,  //  754 return 0, 0, 0
   // sample(10)
   'h100050000a00009000a,  //  755 split 1280, 2560, 2304 logn 10
   'h4090000900007000000,  //  756 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  757 shift_right NODE, NODE, 1
   'h4c002e3000000000000,  //  758 call 739, 0, 0
   'h4090000900009000000,  //  759 plus NODE, NODE, NODE
   'h4190000900007000000,  //  760 minus NODE, NODE, WORDS
   'h1100e000050000d000a,  //  761 merge 3584, 1280, 3328 logn 10
   'h0800a0000a0000e000a,  //  762 sub 2560, 2560, 3584 logn 10
   'h0b00a0000a0092c000a,  //  763 mul 2560, 2560, NODE+11264 logn 10
   'h07006000060000a000a,  //  764 add 1536, 1536, 2560 logn 10
   'h100050000600009000a,  //  765 split 1280, 1536, 2304 logn 10
   'h4390000900000000100,  //  766 shift_right NODE, NODE, 1
   'h4c002e3000000000000,  //  767 call 739, 0, 0
   'h4090000900009000000,  //  768 plus NODE, NODE, NODE
   'h11006000050000d000a,  //  769 merge 1536, 1280, 3328 logn 10
   'h4d00000000000000000,  //  770 return 0, 0, 0
   // bad_key(none)
   'h4c0039f000000000000,  //  771 call 927, 0, 0
   'h4e00000000060000000,  //  772 finish 0, 6, 0
   // _fill_scratch_with_offset
   'h2002e00000250000006,  //  773 fill 11776, 37, 0 logn 6
   'h40a0000000060000000,  //  774 plus LEVEL, 6, 0
   'h490030ca00002000000,  //  775 jump_unless_below 780, LEVEL, LOGN
   'h42d000000001affff00,  //  776 shift_left Y, 1, LEVEL-1
   'h06d2e0002e0000000a0,  //  777 copy Y+11776, 11776, 0 logn LEVEL
   'h40a0000a00010000000,  //  778 plus LEVEL, LEVEL+1, 0
   'h4b00308a00002000000,  //  779 jump_unless_equal 776, LEVEL, LOGN
   'h4d00000000000000000,  //  780 return 0, 0, 0
   // _measure
   'h0300e0000e000000020,  //  781 ntt 3584, 3584, 0 logn LOGN
   'h1400e0000e000140020,  //  782 mulq 3584, 3584, 5120 logn LOGN
   'h0400e0000e000000020,  //  783 intt 3584, 3584, 0 logn LOGN
   'h2b000000109b0000000,  //  784 restore 0, 4251, 0
   'h320000000e000000020,  //  785 distance 0, 3584, 0 logn LOGN
   'h3800000000000000020,  //  786 judge 0, 0, 0 logn LOGN
   'h4a00315c00000000200,  //  787 jump_if_equal 789, X, 2
   'h4d00000000000000000,  //  788 return 0, 0, 0
   // bad_key(fault)
   'h4c0039f000000000000,  //  789 call 927, 0, 0
   'h4e00000000060000800,  //  790 finish 0, 6, 8
   // wipe_descent
   'h40d0000700007000000,  //  791 plus Y, WORDS, WORDS
   'h40d0000dff000000000,  //  792 plus Y, Y-256, 0
   'h06d0400011000000009,  //  793 copy Y+1024, 4352, 0 logn 9
   'h06d0800011000000009,  //  794 copy Y+2048, 4352, 0 logn 9
   'h06d0c00011000000009,  //  795 copy Y+3072, 4352, 0 logn 9
   'h4b00318d00000000000,  //  796 jump_unless_equal 792, Y, 0
   'h4d00000000000000000,  //  797 return 0, 0, 0
   // unknown_operation(none)
   'h4c0039f000000000000,  //  798 call 927, 0, 0
   'h4e00000000010000000,  //  799 finish 0, 1, 0
   // bad_address(none)
   'h4c0039f000000000000,  //  800 call 927, 0, 0
   'h4e00000000040000000,  //  801 finish 0, 4, 0
   // _require_open
   'h4900320d000002e0100,  //  802 jump_unless_below 800, Y, 11777
   'h4a00325e00000000000,  //  803 jump_if_equal 805, POOL, 0
   'h4900320d00000100100,  //  804 jump_unless_below 800, Y, 4097
   'h4d00000000000000000,  //  805 return 0, 0, 0
   // overlap(none)
   'h4c0039f000000000000,  //  806 call 927, 0, 0
   'h4e00000000050000000,  //  807 finish 0, 5, 0
   // quotient
   'h2440000500006000020,  //  808 quotient DST, A, B logn LOGN
   'h4d00000000000000000,  //  809 return 0, 0, 0
   // sqrt
   'h2540000500000000020,  //  810 root DST, A, 0 logn LOGN
   'h4d00000000000000000,  //  811 return 0, 0, 0
   // div
   'h0d02e00600000000020,  //  812 mulselfadj 11776, B, 0 logn LOGN
   'h2602e0002e000000020,  //  813 invert 11776, 11776, 0 logn LOGN
   'h0f02e006000002e0020,  //  814 mulautoadj 11776, B, 11776 logn LOGN
   'h0c400005000002e0020,  //  815 muladj DST, A, 11776 logn LOGN
   'h4d00000000000000000,  //  816 return 0, 0, 0
   // divautoadj
   'h2602e00600000000020,  //  817 invert 11776, B, 0 logn LOGN
   'h0f400005000002e0020,  //  818 mulautoadj DST, A, 11776 logn LOGN
   'h4d00000000000000000,  //  819 return 0, 0, 0
   // invnorm2
   'h0d02e00500000000020,  //  820 mulselfadj 11776, A, 0 logn LOGN
   'h0d40000600000000020,  //  821 mulselfadj DST, B, 0 logn LOGN
   'h074000002e004000020,  //  822 add DST, 11776, DST logn LOGN
   'h2640000400000000020,  //  823 invert DST, DST, 0 logn LOGN
   'h4d00000000000000000,  //  824 return 0, 0, 0
   // ldl
   'h0d02e00500000000020,  //  825 mulselfadj 11776, A, 0 logn LOGN
   'h2602e0002e000000020,  //  826 invert 11776, 11776, 0 logn LOGN
   'h0f02e005000002e0020,  //  827 mulautoadj 11776, A, 11776 logn LOGN
   'h0c02e006000002e0020,  //  828 muladj 11776, B, 11776 logn LOGN
   'h0c6000002e006000020,  //  829 muladj B, 11776, B logn LOGN
   'h0840000400006000020,  //  830 sub DST, DST, B logn LOGN
   'h0a6000002e000000020,  //  831 adj B, 11776, 0 logn LOGN
   'h4d00000000000000000,  //  832 return 0, 0, 0
   // count_words
   'h43c0000600000000400,  //  833 shift_right X, B, 4
   'h44d0000600000000f00,  //  834 mask Y, B, 15
   'h4a00345d00000000000,  //  835 jump_if_equal 837, Y, 0
   'h40c0000c00010000000,  //  836 plus X, X+1, 0
   'h4d00000000000000000,  //  837 return 0, 0, 0
   // _take_size_unless_sealed
   'h4c001d5000000000000,  //  838 call 469, 0, 0
   'h4b001d3e00000000000,  //  839 jump_unless_equal 467, POOL, 0
   'h4d00000000000000000,  //  840 return 0, 0, 0
   // require_small
   'h1502e00500000000020,  //  841 tofloat 11776, A, 0 logn LOGN
   'h2000024000260000001,  //  842 fill 36, 38, 0 logn 1
   'h0e02e0002e000002420,  //  843 mulconst 11776, 11776, 36 logn LOGN
   'h1602e0002e000000020,  //  844 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  //  845 tofloat 11776, 11776, 0 logn LOGN
   'h0d02e0002e000000020,  //  846 mulselfadj 11776, 11776, 0 logn LOGN
   'h2000024000000000001,  //  847 fill 36, 0, 0 logn 1
   'h4c00396000000000000,  //  848 call 918, 0, 0
   'h4a00303c000007ff800,  //  849 jump_if_equal 771, X, 32760
   'h4d00000000000000000,  //  850 return 0, 0, 0
   // require_seeded
   'h2300000000080000000,  //  851 match 0, 8, 0
   'h40d0000c00000000000,  //  852 plus Y, X, 0
   'h2300000000080008809,  //  853 match 0, 8, 136 logn 9
   'h480035ed0000c000000,  //  854 jump_if_below 862, Y, X
   'h40b0000000000000000,  //  855 plus COUNT, 0, 0
   'h40d0000000010000000,  //  856 plus Y, 1, 0
   'h23000000000800000d0,  //  857 match 0, 8, 0 logn Y
   'h40b0000b0000c000000,  //  858 plus COUNT, COUNT, X
   'h40d0000d00010000000,  //  859 plus Y, Y+1, 0
   'h4b00359d00000000900,  //  860 jump_unless_equal 857, Y, 9
   'h4a00266b00000000800,  //  861 jump_if_equal 614, COUNT, 8
   'h4d00000000000000000,  //  862 return 0, 0, 0
   // sign
   'h40b0000000000000000,  //  863 plus COUNT, 0, 0
   'h4a00303b00000004000,  //  864 jump_if_equal 771, COUNT, 64
   'h40b0000b00010000000,  //  865 plus COUNT, COUNT+1, 0
   'h2000023200000000001,  //  866 fill 35, LOGN, 0 logn 1
   'h2b00000000000000000,  //  867 restore 0, 0, 0
   'h3000020000000003800,  //  868 squeeze 32, 0, 56
   'h2700000000200000000,  //  869 seed 0, 32, 0
   'h2c00000000000000000,  //  870 save 0, 0, 0
   'h1570400002000000020,  //  871 tofloat WORDS+1024, 512, 0 logn LOGN
   'h0170400704000000020,  //  872 fft WORDS+1024, WORDS+1024, 0 logn LOGN
   'h0b70800704000120020,  //  873 mul WORDS+2048, WORDS+1024, 4608 logn LOGN
   'h0b70400704000160020,  //  874 mul WORDS+1024, WORDS+1024, 5632 logn LOGN
   'h20000240000b0000001,  //  875 fill 36, 11, 0 logn 1
   'h0e70800708000002420,  //  876 mulconst WORDS+2048, WORDS+2048, 36 logn LOGN
   'h20000240000c0000001,  //  877 fill 36, 12, 0 logn 1
   'h0e70400704000002420,  //  878 mulconst WORDS+1024, WORDS+1024, 36 logn LOGN
   'h4090000000000000000,  //  879 plus NODE, 0, 0
   'h4c20371000000000000,  //  880 call LOGN+881, 0, 0
   'h4a0037c000000000000,  //  881 jump_if_equal 892, 0, 0
   'h4a0026a000000000000,  //  882 jump_if_equal 618, 0, 0
   'h4a0026d000000000000,  //  883 jump_if_equal 621, 0, 0
   'h4a00280000000000000,  //  884 jump_if_equal 640, 0, 0
   'h4a00293000000000000,  //  885 jump_if_equal 659, 0, 0
   'h4a002a3000000000000,  //  886 jump_if_equal 675, 0, 0
   'h4a002b3000000000000,  //  887 jump_if_equal 691, 0, 0
   'h4a002c3000000000000,  //  888 jump_if_equal 707, 0, 0
   'h4a002d3000000000000,  //  889 jump_if_equal 723, 0, 0
   'h4a002e3000000000000,  //  890 jump_if_equal 739, 0, 0
   'h4a002f3000000000000,  //  891 jump_if_equal 755, 0, 0
   'h0b00800704000100020,  //  892 mul 2048, WORDS+1024, 4096 logn LOGN
   'h0b02e0070c000140020,  //  893 mul 11776, WORDS+3072, 5120 logn LOGN
   'h07008000080002e0020,  //  894 add 2048, 2048, 11776 logn LOGN
   'h0200800008000000020,  //  895 ifft 2048, 2048, 0 logn LOGN
   'h1600800008000000020,  //  896 toint 2048, 2048, 0 logn LOGN
   'h1500800008000000020,  //  897 tofloat 2048, 2048, 0 logn LOGN
   'h0b00a00704000120020,  //  898 mul 2560, WORDS+1024, 4608 logn LOGN
   'h0b02e0070c000160020,  //  899 mul 11776, WORDS+3072, 5632 logn LOGN
   'h0700a0000a0002e0020,  //  900 add 2560, 2560, 11776 logn LOGN
   'h0200a0000a000000020,  //  901 ifft 2560, 2560, 0 logn LOGN
   'h1600a0000a000000020,  //  902 toint 2560, 2560, 0 logn LOGN
   'h1500a0000a000000020,  //  903 tofloat 2560, 2560, 0 logn LOGN
   'h1502e00002000000020,  //  904 tofloat 11776, 512, 0 logn LOGN
   'h080080002e000080020,  //  905 sub 2048, 11776, 2048 logn LOGN
   'h0900a0000a000000020,  //  906 neg 2560, 2560, 0 logn LOGN
   'h0600400008000000020,  //  907 copy 1024, 2048, 0 logn LOGN
   'h0d00400004000000020,  //  908 mulselfadj 1024, 1024, 0 logn LOGN
   'h0d02e0000a000000020,  //  909 mulselfadj 11776, 2560, 0 logn LOGN
   'h0702e0002e000040020,  //  910 add 11776, 11776, 1024 logn LOGN
   'h20000242000f0000001,  //  911 fill 36, LOGN+15, 0 logn 1
   'h4c00396000000000000,  //  912 call 918, 0, 0
   'h4a00303c000007ff800,  //  913 jump_if_equal 771, X, 32760
   'h4800360c00000800000,  //  914 jump_if_below 864, X, 32768
   'h1600800008000000020,  //  915 toint 2048, 2048, 0 logn LOGN
   'h1600a0000a000000020,  //  916 toint 2560, 2560, 0 logn LOGN
   'h4d00000000000000000,  //  917 return 0, 0, 0
   // fold_and_compare
   'h40a0000200000000000,  //  918 plus LEVEL, LOGN, 0
   'h4a0039ca00000000100,  //  919 jump_if_equal 924, LEVEL, 1
   'h40a0000affff0000000,  //  920 plus LEVEL, LEVEL-1, 0
   'h42d000000001affff00,  //  921 shift_left Y, 1, LEVEL-1
   'h0702e0002e00d2e00a0,  //  922 add 11776, 11776, Y+11776 logn LEVEL
   'h4b00398a00000000100,  //  923 jump_unless_equal 920, LEVEL, 1
   'h0802e0002e000002401,  //  924 sub 11776, 11776, 36 logn 1
   'h220000002e000000003,  //  925 peek 0, 11776, 0 logn 3
   'h4d00000000000000000,  //  926 return 0, 0, 0
   // after_refusal
   'h4b003a2100000002f00,  //  927 jump_unless_equal 930, OPERATION, 47
   'h2000100000000000009,  //  928 fill 256, 0, 0 logn 9
   'h4c00256000000000000,  //  929 call 598, 0, 0
   'h4b003a5100000003000,  //  930 jump_unless_equal 933, OPERATION, 48
   'h2000100000000000009,  //  931 fill 256, 0, 0 logn 9
   'h4c00256000000000000,  //  932 call 598, 0, 0
   'h4b003a8100000003400,  //  933 jump_unless_equal 936, OPERATION, 52
   'h2000100000000000009,  //  934 fill 256, 0, 0 logn 9
   'h4c00256000000000000,  //  935 call 598, 0, 0
   'h4d00000000000000000,  //  936 return 0, 0, 0
   // bad_size(none)
   'h4c0039f000000000000,  //  937 call 927, 0, 0
   'h4e00000000030000000   //  938 finish 0, 3, 0
};

Firmware#(939, 12) signerFirmware =
   Firmware { instructions: instructions, usedRegisters: 'hffff,
              usedOpcodes: 'h7f1f01ffffff007bfffe };

endpackage
