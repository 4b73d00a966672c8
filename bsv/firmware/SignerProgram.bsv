// The program of `signer`, and its memory.
// Generated from sw/firmware by its generate.py. Do not edit.
package SignerProgram;

import Firmware :: *;

export SignerLength, signerFirmware, signerMemory;

typedef 965 SignerLength;

MemoryMap signerMemory = MemoryMap {
   words: 12288, largestLogn: 10,
   mailboxStart: 256, mailboxEnd: 512,
   keyStart: 4096, keyEnd: 11776
};

InstructionBits instructions[965] = {
   // main
   'h49000141ffe00000f00,  //    0 jump_unless_below 20, OPERATION-32, 15
   'h40f0000000000000000,  //    1 plus MESSAGE, 0, 0
   'h4c1ffe4000000000000,  //    2 call OPERATION-28, 0, 0
   'h4a00013000000000000,  //    3 jump_if_equal 19, 0, 0
   'h4a000fc000000000000,  //    4 jump_if_equal 252, 0, 0
   'h4a000fc000000000000,  //    5 jump_if_equal 252, 0, 0
   'h4a000fc000000000000,  //    6 jump_if_equal 252, 0, 0
   'h4a000fc000000000000,  //    7 jump_if_equal 252, 0, 0
   'h4a000fc000000000000,  //    8 jump_if_equal 252, 0, 0
   'h4a000fc000000000000,  //    9 jump_if_equal 252, 0, 0
   'h4a00134000000000000,  //   10 jump_if_equal 308, 0, 0
   'h4a00143000000000000,  //   11 jump_if_equal 323, 0, 0
   'h4a0014a000000000000,  //   12 jump_if_equal 330, 0, 0
   'h4a00159000000000000,  //   13 jump_if_equal 345, 0, 0
   'h4a00169000000000000,  //   14 jump_if_equal 361, 0, 0
   'h4a0016e000000000000,  //   15 jump_if_equal 366, 0, 0
   'h4a00172000000000000,  //   16 jump_if_equal 370, 0, 0
   'h4a00177000000000000,  //   17 jump_if_equal 375, 0, 0
   'h4a0017c000000000000,  //   18 jump_if_equal 380, 0, 0
   'h4e00000000000000000,  //   19 finish 0, 0, 0
   'h4b00021100000003300,  //   20 jump_unless_equal 33, OPERATION, 51
   'h4040000f00000000000,  //   21 plus DST, MESSAGE, 0
   'h40f0000000000000000,  //   22 plus MESSAGE, 0, 0
   'h4a00198400000000000,  //   23 jump_if_equal 408, DST, 0
   'h490019a600000100100,  //   24 jump_unless_below 410, B, 4097
   'h40f0000400000000000,  //   25 plus MESSAGE, DST, 0
   'h4050000010970000000,  //   26 plus A, 4247, 0
   'h490001df00000001000,  //   27 jump_unless_below 29, MESSAGE, 16
   'h405000002e000000000,  //   28 plus A, 11776, 0
   'h2a00000500000000000,  //   29 restore 0, A, 0
   'h2d00000001006000000,  //   30 absorb 0, 256, B
   'h2b50000000000000000,  //   31 save A, 0, 0
   'h4e00000000000000000,  //   32 finish 0, 0, 0
   'h4b00029100000003200,  //   33 jump_unless_equal 41, OPERATION, 50
   'h40f0000000000000000,  //   34 plus MESSAGE, 0, 0
   'h4c0019c000000000000,  //   35 call 412, 0, 0
   'h2c00000000000000000,  //   36 clear 0, 0, 0
   'h2d00000001000002901,  //   37 absorb 0, 256, 41 logn 1
   'h2b02e00000000000000,  //   38 save 11776, 0, 0
   'h40f0000200000000000,  //   39 plus MESSAGE, LOGN, 0
   'h4e00000000000000000,  //   40 finish 0, 0, 0
   'h4b00041100000003500,  //   41 jump_unless_equal 65, OPERATION, 53
   'h4040000f00000000000,  //   42 plus DST, MESSAGE, 0
   'h40f0000000000000000,  //   43 plus MESSAGE, 0, 0
   'h49001984ffff0000f00,  //   44 jump_unless_below 408, DST-1, 15
   'h4c001b2000000000000,  //   45 call 434, 0, 0
   'h4b001bad00000000000,  //   46 jump_unless_equal 442, Y, 0
   'h49001bc2fff70000200,  //   47 jump_unless_below 444, LOGN-9, 2
   'h40d0000003810000000,  //   48 plus Y, 897, 0
   'h4b00033200000000a00,  //   49 jump_unless_equal 51, LOGN, 10
   'h40d0000007010000000,  //   50 plus Y, 1793, 0
   'h4b001ba60000d000000,  //   51 jump_unless_equal 442, B, Y
   'h4b001be200004000000,  //   52 jump_unless_equal 446, LOGN, DST
   'h3100c00001000e00120,  //   53 unpack 3072, 256, 57345 logn LOGN
   'h4a001bac00000000000,  //   54 jump_if_equal 442, X, 0
   'h0300c0000c000000020,  //   55 ntt 3072, 3072, 0 logn LOGN
   'h4c001c0000000000000,  //   56 call 448, 0, 0
   'h2a0000002e000000000,  //   57 restore 0, 11776, 0
   'h2e00000000000000000,  //   58 pad 0, 0, 0
   'h3000c00000000000020,  //   59 point 3072, 0, 0 logn LOGN
   'h1300e0000c0000e0020,  //   60 subq 3584, 3072, 3584 logn LOGN
   'h350000000e000000120,  //   61 norm 0, 3584, 1 logn LOGN
   'h4b001c5c00000000000,  //   62 jump_unless_equal 453, X, 0
   'h4e0600d000000000000,  //   63 finish 24589, 0, 0
   'h4e00000000000000000,  //   64 finish 0, 0, 0
   'h4b0004b100000002f00,  //   65 jump_unless_equal 75, OPERATION, 47
   'h4c001c7000000000000,  //   66 call 455, 0, 0
   'h490019a600000100100,  //   67 jump_unless_below 410, B, 4097
   'h4050000000010000000,  //   68 plus A, 1, 0
   'h4c001cd000000000000,  //   69 call 461, 0, 0
   'h2000100000000000009,  //   70 fill 256, 0, 0 logn 9
   'h40e0000e00006000000,  //   71 plus POOL, POOL, B
   'h490004a00021e000000,  //   72 jump_unless_below 74, 33, POOL
   'h40e0000000210000000,  //   73 plus POOL, 33, 0
   'h4e00000000000000000,  //   74 finish 0, 0, 0
   'h4b0007a100000003000,  //   75 jump_unless_equal 122, OPERATION, 48
   'h4c001c7000000000000,  //   76 call 455, 0, 0
   'h4b001d3800000000000,  //   77 jump_unless_equal 467, KEY, 0
   'h4c001b2000000000000,  //   78 call 434, 0, 0
   'h4b001bad00000005000,  //   79 jump_unless_equal 442, Y, 80
   'h49001bc2fff70000200,  //   80 jump_unless_below 444, LOGN-9, 2
   'h40d0000005010000000,  //   81 plus Y, 1281, 0
   'h4b00054200000000a00,  //   82 jump_unless_equal 84, LOGN, 10
   'h40d0000009010000000,  //   83 plus Y, 2305, 0
   'h4b001ba60000d000000,  //   84 jump_unless_equal 442, B, Y
   'h40d0000060010000000,  //   85 plus Y, 24577, 0
   'h4b00058200000000a00,  //   86 jump_unless_equal 88, LOGN, 10
   'h40d0000050010000000,  //   87 plus Y, 20481, 0
   'h310040000100d000020,  //   88 unpack 1024, 256, Y logn LOGN
   'h4a001bac00000000000,  //   89 jump_if_equal 442, X, 0
   'h40d0000061810000000,  //   90 plus Y, 24961, 0
   'h4b0005d200000000a00,  //   91 jump_unless_equal 93, LOGN, 10
   'h40d0000052810000000,  //   92 plus Y, 21121, 0
   'h310060000100d000020,  //   93 unpack 1536, 256, Y logn LOGN
   'h4a001bac00000000000,  //   94 jump_if_equal 442, X, 0
   'h40d0000083010000000,  //   95 plus Y, 33537, 0
   'h4b00062200000000a00,  //   96 jump_unless_equal 98, LOGN, 10
   'h40d0000085010000000,  //   97 plus Y, 34049, 0
   'h310080000100d000020,  //   98 unpack 2048, 256, Y logn LOGN
   'h4a001bac00000000000,  //   99 jump_if_equal 442, X, 0
   'h4c001d5000000000000,  //  100 call 469, 0, 0
   'h4c001d8000000000000,  //  101 call 472, 0, 0
   'h2001000000000000008,  //  102 fill 4096, 0, 0 logn 8
   'h2101000200000000001,  //  103 store 4096, LOGN, 0 logn 1
   'h0402e0000c000000020,  //  104 intt 11776, 3072, 0 logn LOGN
   'h330100002e000000020,  //  105 pack 4096, 11776, 0 logn LOGN
   'h4c001f5000000000000,  //  106 call 501, 0, 0
   'h4040000018000000000,  //  107 plus DST, 6144, 0
   'h4c0020a000000000000,  //  108 call 522, 0, 0
   'h4050000000020000000,  //  109 plus A, 2, 0
   'h4060000005010000000,  //  110 plus B, 1281, 0
   'h4b00071200000000a00,  //  111 jump_unless_equal 113, LOGN, 10
   'h4060000009010000000,  //  112 plus B, 2305, 0
   'h4c001cd000000000000,  //  113 call 461, 0, 0
   'h2000100000000000009,  //  114 fill 256, 0, 0 logn 9
   'h4c0025f000000000000,  //  115 call 607, 0, 0
   'h0600100010000000008,  //  116 copy 256, 4096, 0 logn 8
   'h4060000003810000000,  //  117 plus B, 897, 0
   'h4b00078200000000a00,  //  118 jump_unless_equal 120, LOGN, 10
   'h4060000007010000000,  //  119 plus B, 1793, 0
   'h4e60000000000000000,  //  120 finish B, 0, 0
   'h4e00000000000000000,  //  121 finish 0, 0, 0
   'h4b0008c100000003100,  //  122 jump_unless_equal 140, OPERATION, 49
   'h40f0000000000000000,  //  123 plus MESSAGE, 0, 0
   'h4a0026de00000000000,  //  124 jump_if_equal 621, POOL, 0
   'h4a0026d800000000000,  //  125 jump_if_equal 621, KEY, 0
   'h4b0026fe00000002100,  //  126 jump_unless_equal 623, POOL, 33
   'h4900271500000000200,  //  127 jump_unless_below 625, A, 2
   'h40f0000500100000000,  //  128 plus MESSAGE, A+16, 0
   'h4050000500030000000,  //  129 plus A, A+3, 0
   'h4060000000000000000,  //  130 plus B, 0, 0
   'h4c001cd000000000000,  //  131 call 461, 0, 0
   'h2a000000108a0000000,  //  132 restore 0, 4234, 0
   'h2e00000000000000000,  //  133 pad 0, 0, 0
   'h2f01080000000002901,  //  134 squeeze 4224, 0, 41 logn 1
   'h2f01084000000002000,  //  135 squeeze 4228, 0, 32
   'h2c00000000000000000,  //  136 clear 0, 0, 0
   'h2d00000010800002901,  //  137 absorb 0, 4224, 41 logn 1
   'h2b01097000000000000,  //  138 save 4247, 0, 0
   'h4e00000000000000000,  //  139 finish 0, 0, 0
   'h4b000e9100000003400,  //  140 jump_unless_equal 233, OPERATION, 52
   'h4040000f00000000000,  //  141 plus DST, MESSAGE, 0
   'h40f0000000000000000,  //  142 plus MESSAGE, 0, 0
   'h4800198400000001000,  //  143 jump_if_below 408, DST, 16
   'h4020000800000000000,  //  144 plus LOGN, KEY, 0
   'h4c001d5000000000000,  //  145 call 469, 0, 0
   'h4c00273000000000000,  //  146 call 627, 0, 0
   'h2f01086000000004000,  //  147 squeeze 4230, 0, 64
   'h2c00000000000000000,  //  148 clear 0, 0, 0
   'h2d00000010840006000,  //  149 absorb 0, 4228, 96
   'h2e00000000000000000,  //  150 pad 0, 0, 0
   'h2b010a4000000000000,  //  151 save 4260, 0, 0
   'h40b0000000000000000,  //  152 plus COUNT, 0, 0
   'h4a00276b00000004000,  //  153 jump_if_equal 630, COUNT, 64
   'h40b0000b00010000000,  //  154 plus COUNT, COUNT+1, 0
   'h4c00273000000000000,  //  155 call 627, 0, 0
   'h3000400000000000020,  //  156 point 1024, 0, 0 logn LOGN
   'h2000023200000000001,  //  157 fill 35, LOGN, 0 logn 1
   'h2a00000010a40000000,  //  158 restore 0, 4260, 0
   'h2f00020000000003800,  //  159 squeeze 32, 0, 56
   'h2700000000200000000,  //  160 seed 0, 32, 0
   'h2b010a4000000000000,  //  161 save 4260, 0, 0
   'h1570400004000000020,  //  162 tofloat WORDS+1024, 1024, 0 logn LOGN
   'h0170400704000000020,  //  163 fft WORDS+1024, WORDS+1024, 0 logn LOGN
   'h0b70800704000120020,  //  164 mul WORDS+2048, WORDS+1024, 4608 logn LOGN
   'h0b70400704000160020,  //  165 mul WORDS+1024, WORDS+1024, 5632 logn LOGN
   'h20000240000b0000001,  //  166 fill 36, 11, 0 logn 1
   'h0e70800708000002420,  //  167 mulconst WORDS+2048, WORDS+2048, 36 logn LOGN
   'h20000240000c0000001,  //  168 fill 36, 12, 0 logn 1
   'h0e70400704000002420,  //  169 mulconst WORDS+1024, WORDS+1024, 36 logn LOGN
   'h20000260000d0000001,  //  170 fill 38, 13, 0 logn 1
   'h20000270000e0000001,  //  171 fill 39, 14, 0 logn 1
   'h20000280000f0000001,  //  172 fill 40, 15, 0 logn 1
   'h4090000000000000000,  //  173 plus NODE, 0, 0
   'h4c200af000000000000,  //  174 call LOGN+175, 0, 0
   'h4a000ba000000000000,  //  175 jump_if_equal 186, 0, 0
   'h4a00278000000000000,  //  176 jump_if_equal 632, 0, 0
   'h4a0027e000000000000,  //  177 jump_if_equal 638, 0, 0
   'h4a002b3000000000000,  //  178 jump_if_equal 691, 0, 0
   'h4a002c3000000000000,  //  179 jump_if_equal 707, 0, 0
   'h4a002d3000000000000,  //  180 jump_if_equal 723, 0, 0
   'h4a002e3000000000000,  //  181 jump_if_equal 739, 0, 0
   'h4a002f3000000000000,  //  182 jump_if_equal 755, 0, 0
   'h4a00303000000000000,  //  183 jump_if_equal 771, 0, 0
   'h4a00313000000000000,  //  184 jump_if_equal 787, 0, 0
   'h4a00323000000000000,  //  185 jump_if_equal 803, 0, 0
   'h0b00400704000120020,  //  186 mul 1024, WORDS+1024, 4608 logn LOGN
   'h0b70c0070c000160020,  //  187 mul WORDS+3072, WORDS+3072, 5632 logn LOGN
   'h07004000040070c0020,  //  188 add 1024, 1024, WORDS+3072 logn LOGN
   'h0200400004000000020,  //  189 ifft 1024, 1024, 0 logn LOGN
   'h0900400004000000020,  //  190 neg 1024, 1024, 0 logn LOGN
   'h1600400004000000020,  //  191 toint 1024, 1024, 0 logn LOGN
   'h2200000004000000003,  //  192 peek 0, 1024, 0 logn 3
   'h4a00276c000007ff800,  //  193 jump_if_equal 630, X, 32760
   'h2002e00000100000020,  //  194 fill 11776, 16, 0 logn LOGN
   'h1500400004000000020,  //  195 tofloat 1024, 1024, 0 logn LOGN
   'h07004000040002e0020,  //  196 add 1024, 1024, 11776 logn LOGN
   'h1600400004000000020,  //  197 toint 1024, 1024, 0 logn LOGN
   'h1602e0002e000000020,  //  198 toint 11776, 11776, 0 logn LOGN
   'h13004000040002e0020,  //  199 subq 1024, 1024, 11776 logn LOGN
   'h4c00273000000000000,  //  200 call 627, 0, 0
   'h3000800000000000020,  //  201 point 2048, 0, 0 logn LOGN
   'h3100c00010000e00120,  //  202 unpack 3072, 4096, 57345 logn LOGN
   'h4a001bac00000000000,  //  203 jump_if_equal 442, X, 0
   'h0300c0000c000000020,  //  204 ntt 3072, 3072, 0 logn LOGN
   'h0600e00004000000020,  //  205 copy 3584, 1024, 0 logn LOGN
   'h4c001c0000000000000,  //  206 call 448, 0, 0
   'h1300e000080000e0020,  //  207 subq 3584, 2048, 3584 logn LOGN
   'h350000000e000000120,  //  208 norm 0, 3584, 1 logn LOGN
   'h4a00333c00000000200,  //  209 jump_if_equal 819, X, 2
   'h4060000000000000000,  //  210 plus B, 0, 0
   'h4b000e0c00000000000,  //  211 jump_unless_equal 224, X, 0
   'h2000100000000000009,  //  212 fill 256, 0, 0 logn 9
   'h0600100010800000002,  //  213 copy 256, 4224, 0 logn 2
   'h0600102010820000001,  //  214 copy 258, 4226, 0 logn 1
   'h2100100200300000001,  //  215 store 256, LOGN+48, 0 logn 1
   'h3400100004000000020,  //  216 compress 256, 1024, 0 logn LOGN
   'h4060000c00000000000,  //  217 plus B, X, 0
   'h4b000e0400000001100,  //  218 jump_unless_equal 224, DST, 17
   'h40600000029a0000000,  //  219 plus B, 666, 0
   'h4b000de200000000a00,  //  220 jump_unless_equal 222, LOGN, 10
   'h4060000005000000000,  //  221 plus B, 1280, 0
   'h48000e0cffff6000000,  //  222 jump_if_below 224, X-1, B
   'h4060000000000000000,  //  223 plus B, 0, 0
   'h4a00099600000000000,  //  224 jump_if_equal 153, B, 0
   'h4c0019c000000000000,  //  225 call 412, 0, 0
   'h4c001c0000000000000,  //  226 call 448, 0, 0
   'h1300e000080000e0020,  //  227 subq 3584, 2048, 3584 logn LOGN
   'h350000000e000000120,  //  228 norm 0, 3584, 1 logn LOGN
   'h4b00333c00000000000,  //  229 jump_unless_equal 819, X, 0
   'h4c0025f000000000000,  //  230 call 607, 0, 0
   'h4e60000000000000000,  //  231 finish B, 0, 0
   'h4e00000000000000000,  //  232 finish 0, 0, 0
   'h4b000fb100000000500,  //  233 jump_unless_equal 251, OPERATION, 5
   'h4080000000000000000,  //  234 plus KEY, 0, 0
   'h40e0000000000000000,  //  235 plus POOL, 0, 0
   'h40f0000000000000000,  //  236 plus MESSAGE, 0, 0
   'h40b0000000000000000,  //  237 plus COUNT, 0, 0
   'h40c0000000000000000,  //  238 plus X, 0, 0
   'h40d0000000000000000,  //  239 plus Y, 0, 0
   'h2002e00000110000003,  //  240 fill 11776, 17, 0 logn 3
   'h2000024000120000001,  //  241 fill 36, 18, 0 logn 1
   'h2c00000000000000000,  //  242 clear 0, 0, 0
   'h2e00000000000000000,  //  243 pad 0, 0, 0
   'h2f0002a000000000100,  //  244 squeeze 42, 0, 1
   'h270000002e000000000,  //  245 seed 0, 11776, 0
   'h280002a02e000002400,  //  246 sample_re 42, 11776, 36
   'h2402e0002e0002e0001,  //  247 quotient 11776, 11776, 11776 logn 1
   'h350000002e000000001,  //  248 norm 0, 11776, 0 logn 1
   'h0500000000000000000,  //  249 zeroize 0, 0, 0
   'h4e00000000000000000,  //  250 finish 0, 0, 0
   'h4a00335000000000000,  //  251 jump_if_equal 821, 0, 0
   // command
   'h4c001d5000000000000,  //  252 call 469, 0, 0
   'h42c0000300012ffff00,  //  253 shift_left X, REPEATS+1, LOGN-1
   'h4b00100100000002100,  //  254 jump_unless_equal 256, OPERATION, 33
   'h4060000500000000000,  //  255 plus B, A, 0
   'h44d0000400007ffff00,  //  256 mask Y, DST, WORDS-1
   'h4b00337d00000000000,  //  257 jump_unless_equal 823, Y, 0
   'h49003374000002e0100,  //  258 jump_unless_below 823, DST, 11777
   'h40d000040000c000000,  //  259 plus Y, DST, X
   'h4c00339000000000000,  //  260 call 825, 0, 0
   'h44d0000500007ffff00,  //  261 mask Y, A, WORDS-1
   'h4b00337d00000000000,  //  262 jump_unless_equal 823, Y, 0
   'h49003375000002e0100,  //  263 jump_unless_below 823, A, 11777
   'h40d000050000c000000,  //  264 plus Y, A, X
   'h4c00339000000000000,  //  265 call 825, 0, 0
   'h44d0000600007ffff00,  //  266 mask Y, B, WORDS-1
   'h4b00337d00000000000,  //  267 jump_unless_equal 823, Y, 0
   'h49003376000002e0100,  //  268 jump_unless_below 823, B, 11777
   'h40d000060000c000000,  //  269 plus Y, B, X
   'h4c00339000000000000,  //  270 call 825, 0, 0
   'h4b0011c100000002500,  //  271 jump_unless_equal 284, OPERATION, 37
   'h40d000040000c000000,  //  272 plus Y, DST, X
   'h490011450000d000000,  //  273 jump_unless_below 276, A, Y
   'h40d000050000c000000,  //  274 plus Y, A, X
   'h480033d40000d000000,  //  275 jump_if_below 829, DST, Y
   'h40d000040000c000000,  //  276 plus Y, DST, X
   'h490011860000d000000,  //  277 jump_unless_below 280, B, Y
   'h40d000060000c000000,  //  278 plus Y, B, X
   'h480033d40000d000000,  //  279 jump_if_below 829, DST, Y
   'h40d000050000c000000,  //  280 plus Y, A, X
   'h490011c60000d000000,  //  281 jump_unless_below 284, B, Y
   'h40d000060000c000000,  //  282 plus Y, B, X
   'h480033d50000d000000,  //  283 jump_if_below 829, A, Y
   'h4a00121400005000000,  //  284 jump_if_equal 289, DST, A
   'h40d000040000c000000,  //  285 plus Y, DST, X
   'h490012150000d000000,  //  286 jump_unless_below 289, A, Y
   'h40d000050000c000000,  //  287 plus Y, A, X
   'h480033d40000d000000,  //  288 jump_if_below 829, DST, Y
   'h4a00126400006000000,  //  289 jump_if_equal 294, DST, B
   'h40d000040000c000000,  //  290 plus Y, DST, X
   'h490012660000d000000,  //  291 jump_unless_below 294, B, Y
   'h40d000060000c000000,  //  292 plus Y, B, X
   'h480033d40000d000000,  //  293 jump_if_below 829, DST, Y
   'h4c10108000000000000,  //  294 call OPERATION+264, 0, 0
   'h4a0012e000000000000,  //  295 jump_if_equal 302, 0, 0
   'h4a0033f000000000000,  //  296 jump_if_equal 831, 0, 0
   'h4a00341000000000000,  //  297 jump_if_equal 833, 0, 0
   'h4a00343000000000000,  //  298 jump_if_equal 835, 0, 0
   'h4a00348000000000000,  //  299 jump_if_equal 840, 0, 0
   'h4a0034b000000000000,  //  300 jump_if_equal 843, 0, 0
   'h4a00350000000000000,  //  301 jump_if_equal 848, 0, 0
   'h4040000400007000000,  //  302 plus DST, DST, WORDS
   'h4050000500007000000,  //  303 plus A, A, WORDS
   'h4060000600007000000,  //  304 plus B, B, WORDS
   'h40300003ffff0000000,  //  305 plus REPEATS, REPEATS-1, 0
   'h4b00126300000ffff00,  //  306 jump_unless_equal 294, REPEATS, -1
   'h4d00000000000000000,  //  307 return 0, 0, 0
   // absorb
   'h4c00358000000000000,  //  308 call 856, 0, 0
   'h49003374000002e0100,  //  309 jump_unless_below 823, DST, 11777
   'h40d0000400000000d00,  //  310 plus Y, DST, 13
   'h4c00339000000000000,  //  311 call 825, 0, 0
   'h49003375000002e0100,  //  312 jump_unless_below 823, A, 11777
   'h40d000050000c000000,  //  313 plus Y, A, X
   'h4c00339000000000000,  //  314 call 825, 0, 0
   'h40d0000400000000d00,  //  315 plus Y, DST, 13
   'h490013f50000d000000,  //  316 jump_unless_below 319, A, Y
   'h40d000050000c000000,  //  317 plus Y, A, X
   'h480033d40000d000000,  //  318 jump_if_below 829, DST, Y
   'h2a00000400000000000,  //  319 restore 0, DST, 0
   'h2d00000500006000000,  //  320 absorb 0, A, B
   'h2b40000000000000000,  //  321 save DST, 0, 0
   'h4d00000000000000000,  //  322 return 0, 0, 0
   // flip
   'h49003374000002e0100,  //  323 jump_unless_below 823, DST, 11777
   'h40d0000400000000d00,  //  324 plus Y, DST, 13
   'h4c00339000000000000,  //  325 call 825, 0, 0
   'h2a00000400000000000,  //  326 restore 0, DST, 0
   'h2e00000000000000000,  //  327 pad 0, 0, 0
   'h2b40000000000000000,  //  328 save DST, 0, 0
   'h4d00000000000000000,  //  329 return 0, 0, 0
   // squeeze
   'h4c00358000000000000,  //  330 call 856, 0, 0
   'h49003375000002e0100,  //  331 jump_unless_below 823, A, 11777
   'h40d0000500000000d00,  //  332 plus Y, A, 13
   'h4c00339000000000000,  //  333 call 825, 0, 0
   'h49003374000002e0100,  //  334 jump_unless_below 823, DST, 11777
   'h40d000040000c000000,  //  335 plus Y, DST, X
   'h4c00339000000000000,  //  336 call 825, 0, 0
   'h40d0000500000000d00,  //  337 plus Y, A, 13
   'h490015540000d000000,  //  338 jump_unless_below 341, DST, Y
   'h40d000040000c000000,  //  339 plus Y, DST, X
   'h480033d50000d000000,  //  340 jump_if_below 829, A, Y
   'h2a00000500000000000,  //  341 restore 0, A, 0
   'h2f40000000006000000,  //  342 squeeze DST, 0, B
   'h2b50000000000000000,  //  343 save A, 0, 0
   'h4d00000000000000000,  //  344 return 0, 0, 0
   // hash_to_point
   'h4c001d5000000000000,  //  345 call 469, 0, 0
   'h44d0000400007ffff00,  //  346 mask Y, DST, WORDS-1
   'h4b00337d00000000000,  //  347 jump_unless_equal 823, Y, 0
   'h49003375000002e0100,  //  348 jump_unless_below 823, A, 11777
   'h40d0000500000000d00,  //  349 plus Y, A, 13
   'h4c00339000000000000,  //  350 call 825, 0, 0
   'h49003374000002e0100,  //  351 jump_unless_below 823, DST, 11777
   'h40d0000400007000000,  //  352 plus Y, DST, WORDS
   'h4c00339000000000000,  //  353 call 825, 0, 0
   'h40d0000500000000d00,  //  354 plus Y, A, 13
   'h490016640000d000000,  //  355 jump_unless_below 358, DST, Y
   'h40d0000400007000000,  //  356 plus Y, DST, WORDS
   'h480033d50000d000000,  //  357 jump_if_below 829, A, Y
   'h2a00000500000000000,  //  358 restore 0, A, 0
   'h3040000000000000020,  //  359 point DST, 0, 0 logn LOGN
   'h4d00000000000000000,  //  360 return 0, 0, 0
   // complete
   'h4c001d5000000000000,  //  361 call 469, 0, 0
   'h2000a00000130000020,  //  362 fill 2560, 19, 0 logn LOGN
   'h4c001d8000000000000,  //  363 call 472, 0, 0
   'h4c001f5000000000000,  //  364 call 501, 0, 0
   'h4d00000000000000000,  //  365 return 0, 0, 0
   // expand
   'h4c0035d000000000000,  //  366 call 861, 0, 0
   'h4040000010000000000,  //  367 plus DST, 4096, 0
   'h4c0020a000000000000,  //  368 call 522, 0, 0
   'h4d00000000000000000,  //  369 return 0, 0, 0
   // sign_tree
   'h4c0035d000000000000,  //  370 call 861, 0, 0
   'h4b00276800002000000,  //  371 jump_unless_equal 630, KEY, LOGN
   'h4c00360000000000000,  //  372 call 864, 0, 0
   'h4c0036c000000000000,  //  373 call 876, 0, 0
   'h4d00000000000000000,  //  374 return 0, 0, 0
   // sign_dyn
   'h4c0035d000000000000,  //  375 call 861, 0, 0
   'h4c00360000000000000,  //  376 call 864, 0, 0
   'h4c0016e000000000000,  //  377 call 366, 0, 0
   'h4c0036c000000000000,  //  378 call 876, 0, 0
   'h4d00000000000000000,  //  379 return 0, 0, 0
   // verify
   'h4c001d5000000000000,  //  380 call 469, 0, 0
   'h0300e00004000000020,  //  381 ntt 3584, 1024, 0 logn LOGN
   'h2002e00000100000020,  //  382 fill 11776, 16, 0 logn LOGN
   'h1500c0000a000000020,  //  383 tofloat 3072, 2560, 0 logn LOGN
   'h0700c0000c0002e0020,  //  384 add 3072, 3072, 11776 logn LOGN
   'h1600c0000c000000020,  //  385 toint 3072, 3072, 0 logn LOGN
   'h1602e0002e000000020,  //  386 toint 11776, 11776, 0 logn LOGN
   'h1300c0000c0002e0020,  //  387 subq 3072, 3072, 11776 logn LOGN
   'h0300c0000c000000020,  //  388 ntt 3072, 3072, 0 logn LOGN
   'h1400c0000c0000e0020,  //  389 mulq 3072, 3072, 3584 logn LOGN
   'h0400c0000c000000020,  //  390 intt 3072, 3072, 0 logn LOGN
   'h1300c000020000c0020,  //  391 subq 3072, 512, 3072 logn LOGN
   'h1500c0000c000000020,  //  392 tofloat 3072, 3072, 0 logn LOGN
   'h20000240000c0000001,  //  393 fill 36, 12, 0 logn 1
   'h0e02e0000c000002420,  //  394 mulconst 11776, 3072, 36 logn LOGN
   'h1602e0002e000000020,  //  395 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  //  396 tofloat 11776, 11776, 0 logn LOGN
   'h2000024000130000001,  //  397 fill 36, 19, 0 logn 1
   'h0e02e0002e000002420,  //  398 mulconst 11776, 11776, 36 logn LOGN
   'h0800c0000c0002e0020,  //  399 sub 3072, 3072, 11776 logn LOGN
   'h1500e0000a000000020,  //  400 tofloat 3584, 2560, 0 logn LOGN
   'h0d00c0000c000000020,  //  401 mulselfadj 3072, 3072, 0 logn LOGN
   'h0d02e0000e000000020,  //  402 mulselfadj 11776, 3584, 0 logn LOGN
   'h0702e0002e0000c0020,  //  403 add 11776, 11776, 3072 logn LOGN
   'h2000024200130000001,  //  404 fill 36, LOGN+19, 0 logn 1
   'h4c003a6000000000000,  //  405 call 934, 0, 0
   'h48001c5c00000800000,  //  406 jump_if_below 453, X, 32768
   'h4d00000000000000000,  //  407 return 0, 0, 0
   // bad_signature(not_begun)
   'h4c003af000000000000,  //  408 call 943, 0, 0
   'h4e00000000070000400,  //  409 finish 0, 7, 4
   // bad_size(too_long)
   'h4c003af000000000000,  //  410 call 943, 0, 0
   'h4e00000000030000700,  //  411 finish 0, 3, 7
   // decode_signature
   'h4c001b2000000000000,  //  412 call 434, 0, 0
   'h4b001a6d00000005000,  //  413 jump_unless_equal 422, Y, 80
   'h49001bc2fff70000200,  //  414 jump_unless_below 444, LOGN-9, 2
   'h40d0000003290000000,  //  415 plus Y, 809, 0
   'h4b001a2200000000a00,  //  416 jump_unless_equal 418, LOGN, 10
   'h40d0000006290000000,  //  417 plus Y, 1577, 0
   'h4b0027160000d000000,  //  418 jump_unless_equal 625, B, Y
   'h3100e00001000c02920,  //  419 unpack 3584, 256, 49193 logn LOGN
   'h4a00271c00000000000,  //  420 jump_if_equal 625, X, 0
   'h4d00000000000000000,  //  421 return 0, 0, 0
   'h4b00271d00000003000,  //  422 jump_unless_equal 625, Y, 48
   'h49001bc2fff70000200,  //  423 jump_unless_below 444, LOGN-9, 2
   'h490019a600000100100,  //  424 jump_unless_below 410, B, 4097
   'h4900271000296000000,  //  425 jump_unless_below 625, 41, B
   'h3200e00001006000020,  //  426 decompress 3584, 256, B logn LOGN
   'h4a00271c00000000000,  //  427 jump_if_equal 625, X, 0
   'h4b001b1c00000000200,  //  428 jump_unless_equal 433, X, 2
   'h40d00000029a0000000,  //  429 plus Y, 666, 0
   'h4b001b0200000000a00,  //  430 jump_unless_equal 432, LOGN, 10
   'h40d0000005000000000,  //  431 plus Y, 1280, 0
   'h4b0027160000d000000,  //  432 jump_unless_equal 625, B, Y
   'h4d00000000000000000,  //  433 return 0, 0, 0
   // _read_header
   'h2200000001000000000,  //  434 peek 0, 256, 0
   'h4420000c00000000f00,  //  435 mask LOGN, X, 15
   'h44d0000c0000000f000,  //  436 mask Y, X, 240
   'h48001b72ffff0000a00,  //  437 jump_if_below 439, LOGN-1, 10
   'h40d00000ffff0000000,  //  438 plus Y, -1, 0
   'h4b001b9600000000000,  //  439 jump_unless_equal 441, B, 0
   'h40d00000ffff0000000,  //  440 plus Y, -1, 0
   'h4d00000000000000000,  //  441 return 0, 0, 0
   // bad_key(encoding)
   'h4c003af000000000000,  //  442 call 943, 0, 0
   'h4e00000000060000500,  //  443 finish 0, 6, 5
   // bad_size(degree)
   'h4c003af000000000000,  //  444 call 943, 0, 0
   'h4e00000000030000600,  //  445 finish 0, 3, 6
   // bad_signature(degree)
   'h4c003af000000000000,  //  446 call 943, 0, 0
   'h4e00000000070000600,  //  447 finish 0, 7, 6
   // multiply_by_public_key
   'h350000000e000000020,  //  448 norm 0, 3584, 0 logn LOGN
   'h0300e0000e000000020,  //  449 ntt 3584, 3584, 0 logn LOGN
   'h1400e0000e0000c0020,  //  450 mulq 3584, 3584, 3072 logn LOGN
   'h0400e0000e000000020,  //  451 intt 3584, 3584, 0 logn LOGN
   'h4d00000000000000000,  //  452 return 0, 0, 0
   // bad_signature(none)
   'h4c003af000000000000,  //  453 call 943, 0, 0
   'h4e00000000070000000,  //  454 finish 0, 7, 0
   // _seal
   'h4b001cce00000000000,  //  455 jump_unless_equal 460, POOL, 0
   'h40e0000000010000000,  //  456 plus POOL, 1, 0
   'h4080000000000000000,  //  457 plus KEY, 0, 0
   'h2c00000000000000000,  //  458 clear 0, 0, 0
   'h2b0108a000000000000,  //  459 save 4234, 0, 0
   'h4d00000000000000000,  //  460 return 0, 0, 0
   // stir
   'h2101083500006000004,  //  461 store 4227, A, B logn 4
   'h2a000000108a0000000,  //  462 restore 0, 4234, 0
   'h2d00000010830000400,  //  463 absorb 0, 4227, 4
   'h2d00000001006000000,  //  464 absorb 0, 256, B
   'h2b0108a000000000000,  //  465 save 4234, 0, 0
   'h4d00000000000000000,  //  466 return 0, 0, 0
   // bad_key(sealed)
   'h4c003af000000000000,  //  467 call 943, 0, 0
   'h4e00000000060000200,  //  468 finish 0, 6, 2
   // take_size
   'h49003b92ffff0000a00,  //  469 jump_unless_below 953, LOGN-1, 10
   'h4270000000012ffff00,  //  470 shift_left WORDS, 1, LOGN-1
   'h4d00000000000000000,  //  471 return 0, 0, 0
   // divide_g_by_f
   'h2002e00000100000020,  //  472 fill 11776, 16, 0 logn LOGN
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
   'h20000240000d0000001,  //  489 fill 36, 13, 0 logn 1
   'h4c003a6000000000000,  //  490 call 934, 0, 0
   'h4b00276c00000000000,  //  491 jump_unless_equal 630, X, 0
   'h2002e00000100000020,  //  492 fill 11776, 16, 0 logn LOGN
   'h1500e00006000000020,  //  493 tofloat 3584, 1536, 0 logn LOGN
   'h0700e0000e0002e0020,  //  494 add 3584, 3584, 11776 logn LOGN
   'h1600e0000e000000020,  //  495 toint 3584, 3584, 0 logn LOGN
   'h1602e0002e000000020,  //  496 toint 11776, 11776, 0 logn LOGN
   'h1300e0000e0002e0020,  //  497 subq 3584, 3584, 11776 logn LOGN
   'h0300e0000e000000020,  //  498 ntt 3584, 3584, 0 logn LOGN
   'h1400c0000c0000e0020,  //  499 mulq 3072, 3072, 3584 logn LOGN
   'h4d00000000000000000,  //  500 return 0, 0, 0
   // recover_large_g
   'h2002e00000100000020,  //  501 fill 11776, 16, 0 logn LOGN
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
   'h2000024000130000001,  //  515 fill 36, 19, 0 logn 1
   'h0e02e0002e000002420,  //  516 mulconst 11776, 11776, 36 logn LOGN
   'h0800e0000e0002e0020,  //  517 sub 3584, 3584, 11776 logn LOGN
   'h1600a0000e000000020,  //  518 toint 2560, 3584, 0 logn LOGN
   'h405000000a000000000,  //  519 plus A, 2560, 0
   'h4c003bb000000000000,  //  520 call 955, 0, 0
   'h4d00000000000000000,  //  521 return 0, 0, 0
   // make_tree
   'h4080000000000000000,  //  522 plus KEY, 0, 0
   'h4050000006000000000,  //  523 plus A, 1536, 0
   'h4c003bb000000000000,  //  524 call 955, 0, 0
   'h1540000006000000020,  //  525 tofloat DST, 1536, 0 logn LOGN
   'h0140000400000000020,  //  526 fft DST, DST, 0 logn LOGN
   'h4050000004000000000,  //  527 plus A, 1024, 0
   'h4c003bb000000000000,  //  528 call 955, 0, 0
   'h1501200004000000020,  //  529 tofloat 4608, 1024, 0 logn LOGN
   'h0101200012000000020,  //  530 fft 4608, 4608, 0 logn LOGN
   'h405000000a000000000,  //  531 plus A, 2560, 0
   'h4c003bb000000000000,  //  532 call 955, 0, 0
   'h154040000a000000020,  //  533 tofloat DST+1024, 2560, 0 logn LOGN
   'h0140400404000000020,  //  534 fft DST+1024, DST+1024, 0 logn LOGN
   'h4050000008000000000,  //  535 plus A, 2048, 0
   'h4c003bb000000000000,  //  536 call 955, 0, 0
   'h1501600008000000020,  //  537 tofloat 5632, 2048, 0 logn LOGN
   'h0101600016000000020,  //  538 fft 5632, 5632, 0 logn LOGN
   'h0901200012000000020,  //  539 neg 4608, 4608, 0 logn LOGN
   'h0901600016000000020,  //  540 neg 5632, 5632, 0 logn LOGN
   'h0b02e00400000160020,  //  541 mul 11776, DST, 5632 logn LOGN
   'h0b00400012004040020,  //  542 mul 1024, 4608, DST+1024 logn LOGN
   'h0802e0002e000040020,  //  543 sub 11776, 11776, 1024 logn LOGN
   'h0202e0002e000000020,  //  544 ifft 11776, 11776, 0 logn LOGN
   'h1602e0002e000000020,  //  545 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  //  546 tofloat 11776, 11776, 0 logn LOGN
   'h2000024000130000001,  //  547 fill 36, 19, 0 logn 1
   'h2000025000000000001,  //  548 fill 37, 0, 0 logn 1
   'h1100029000240002501,  //  549 merge 41, 36, 37 logn 1
   'h0802e0002e000002901,  //  550 sub 11776, 11776, 41 logn 1
   'h0d02e0002e000000020,  //  551 mulselfadj 11776, 11776, 0 logn LOGN
   'h2000024000000000001,  //  552 fill 36, 0, 0 logn 1
   'h4c003a6000000000000,  //  553 call 934, 0, 0
   'h4b00276c00000000000,  //  554 jump_unless_equal 630, X, 0
   'h40a0000200000000000,  //  555 plus LEVEL, LOGN, 0
   'h4290000200000000900,  //  556 shift_left NODE, LOGN, 9
   'h0c00400400004000020,  //  557 muladj 1024, DST, DST logn LOGN
   'h0c02e00012000120020,  //  558 muladj 11776, 4608, 4608 logn LOGN
   'h07004000040002e0020,  //  559 add 1024, 1024, 11776 logn LOGN
   'h0c91800400004040020,  //  560 muladj NODE+6144, DST, DST+1024 logn LOGN
   'h0c02e00012000160020,  //  561 muladj 11776, 4608, 5632 logn LOGN
   'h07918009180002e0020,  //  562 add NODE+6144, NODE+6144, 11776 logn LOGN
   'h0c70400404004040020,  //  563 muladj WORDS+1024, DST+1024, DST+1024 logn LOGN
   'h0c02e00016000160020,  //  564 muladj 11776, 5632, 5632 logn LOGN
   'h07704007040002e0020,  //  565 add WORDS+1024, WORDS+1024, 11776 logn LOGN
   'h4050000004000000000,  //  566 plus A, 1024, 0
   'h4060000918000000000,  //  567 plus B, NODE+6144, 0
   'h4040000704000000000,  //  568 plus DST, WORDS+1024, 0
   'h4c00350000000000000,  //  569 call 848, 0, 0
   'h4a00250a00000000100,  //  570 jump_if_equal 592, LEVEL, 1
   'h40900009fe000000000,  //  571 plus NODE, NODE-512, 0
   'h43c000070000afffe00,  //  572 shift_right X, WORDS, LEVEL-2
   'h40b0000c00000000000,  //  573 plus COUNT, X, 0
   'h490024000040b000000,  //  574 jump_unless_below 576, 64, COUNT
   'h40b0000000400000000,  //  575 plus COUNT, 64, 0
   'h4030000bffff0000000,  //  576 plus REPEATS, COUNT-1, 0
   'h42b0000b0000afffe00,  //  577 shift_left COUNT, COUNT, LEVEL-2
   'h40c0000000000000000,  //  578 plus X, 0, 0
   'h4050000c0000c000000,  //  579 plus A, X, X
   'h406000091800c000000,  //  580 plus B, NODE+6144, X
   'h90c08005040060000a0,  //  581 split X+2048, A+1024, B logn LEVEL batched
   'h40c0000c0000b000000,  //  582 plus X, X, COUNT
   'h4b00243c00007000000,  //  583 jump_unless_equal 579, X, WORDS
   'h0600400008000000020,  //  584 copy 1024, 2048, 0 logn LOGN
   'h0670400008000000020,  //  585 copy WORDS+1024, 2048, 0 logn LOGN
   'h4050000004000000000,  //  586 plus A, 1024, 0
   'h4060000918000000000,  //  587 plus B, NODE+6144, 0
   'h4040000704000000000,  //  588 plus DST, WORDS+1024, 0
   'h4c00350000000000000,  //  589 call 848, 0, 0
   'h40a0000affff0000000,  //  590 plus LEVEL, LEVEL-1, 0
   'h4b0023ba00000000100,  //  591 jump_unless_equal 571, LEVEL, 1
   'h40b0000700000000000,  //  592 plus COUNT, WORDS, 0
   'h490025300040b000000,  //  593 jump_unless_below 595, 64, COUNT
   'h40b0000000400000000,  //  594 plus COUNT, 64, 0
   'h4030000bffff0000000,  //  595 plus REPEATS, COUNT-1, 0
   'h40c0000000000000000,  //  596 plus X, 0, 0
   'h406000070400c000000,  //  597 plus B, WORDS+1024, X
   'h91c1800c04006000001,  //  598 merge X+6144, X+1024, B logn 1 batched
   'h40c0000c0000b000000,  //  599 plus X, X, COUNT
   'h4b00255c00007000000,  //  600 jump_unless_equal 597, X, WORDS
   'h2501800018000000020,  //  601 root 6144, 6144, 0 logn LOGN
   'h20000242001d0000001,  //  602 fill 36, LOGN+29, 0 logn 1
   'h0e01800018000002420,  //  603 mulconst 6144, 6144, 36 logn LOGN
   'h2200000000240000003,  //  604 peek 0, 36, 0 logn 3
   'h4080000200000000000,  //  605 plus KEY, LOGN, 0
   'h4d00000000000000000,  //  606 return 0, 0, 0
   // wipe_work
   'h40f0000000000000000,  //  607 plus MESSAGE, 0, 0
   'h2002e00000000000006,  //  608 fill 11776, 0, 0 logn 6
   'h060002002e000000006,  //  609 copy 32, 11776, 0 logn 6
   'h0602e2002e000000006,  //  610 copy 11808, 11776, 0 logn 6
   'h0602e4002e000000007,  //  611 copy 11840, 11776, 0 logn 7
   'h0602e8002e000000008,  //  612 copy 11904, 11776, 0 logn 8
   'h0602f0002e000000009,  //  613 copy 12032, 11776, 0 logn 9
   'h060040002e00000000a,  //  614 copy 1024, 11776, 0 logn 10
   'h060060002e00000000a,  //  615 copy 1536, 11776, 0 logn 10
   'h060080002e00000000a,  //  616 copy 2048, 11776, 0 logn 10
   'h0600a0002e00000000a,  //  617 copy 2560, 11776, 0 logn 10
   'h0600c0002e00000000a,  //  618 copy 3072, 11776, 0 logn 10
   'h0600e0002e00000000a,  //  619 copy 3584, 11776, 0 logn 10
   'h4d00000000000000000,  //  620 return 0, 0, 0
   // bad_key(no_key)
   'h4c003af000000000000,  //  621 call 943, 0, 0
   'h4e00000000060000300,  //  622 finish 0, 6, 3
   // bad_key(unseeded)
   'h4c003af000000000000,  //  623 call 943, 0, 0
   'h4e00000000060000100,  //  624 finish 0, 6, 1
   // bad_signature(encoding)
   'h4c003af000000000000,  //  625 call 943, 0, 0
   'h4e00000000070000500,  //  626 finish 0, 7, 5
   // _flip_message
   'h2a00000010970000000,  //  627 restore 0, 4247, 0
   'h2e00000000000000000,  //  628 pad 0, 0, 0
   'h4d00000000000000000,  //  629 return 0, 0, 0
   // bad_key(none)
   'h4c003af000000000000,  //  630 call 943, 0, 0
   'h4e00000000060000000,  //  631 finish 0, 6, 0
   // sample(1)
   'h2900c01008019180000,  //  632 sample_im 3073, 2049, NODE+6144
   'h08008010080100c0101,  //  633 sub 2049, 2049, 3073 logn 1
   'h0b008010080191a0001,  //  634 mul 2049, 2049, NODE+6656 logn 1
   'h0700401004010080101,  //  635 add 1025, 1025, 2049 logn 1
   'h2800401004019180000,  //  636 sample_re 1025, 1025, NODE+6144
   'h4d00000000000000000,  //  637 return 0, 0, 0
   // sample(2)
   'h4b0028f100000002d00,  //  638 jump_unless_equal 655, OPERATION, 45
   'h1000401008020080102,  //  639 split 1025, 2050, 2049 logn 2
   'h4090000900007000000,  //  640 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  641 shift_right NODE, NODE, 1
   'h4c00278000000000000,  //  642 call 632, 0, 0
   'h4090000900009000000,  //  643 plus NODE, NODE, NODE
   'h4190000900007000000,  //  644 minus NODE, NODE, WORDS
   'h1100c020040100c0102,  //  645 merge 3074, 1025, 3073 logn 2
   'h08008020080200c0202,  //  646 sub 2050, 2050, 3074 logn 2
   'h0b008020080291c0002,  //  647 mul 2050, 2050, NODE+7168 logn 2
   'h0700402004020080202,  //  648 add 1026, 1026, 2050 logn 2
   'h1000401004020080102,  //  649 split 1025, 1026, 2049 logn 2
   'h4390000900000000100,  //  650 shift_right NODE, NODE, 1
   'h4c00278000000000000,  //  651 call 632, 0, 0
   'h4090000900009000000,  //  652 plus NODE, NODE, NODE
   'h11004020040100c0102,  //  653 merge 1026, 1025, 3073 logn 2
   'h4d00000000000000000,  //  654 return 0, 0, 0
   'h0800801008020080301,  //  655 sub 2049, 2050, 2051 logn 1
   'h1000401008020002a02,  //  656 split 1025, 2050, 42 logn 2
   'h0c00801008010002601,  //  657 muladj 2049, 2049, 38 logn 1
   'h0e00801008010002801,  //  658 mulconst 2049, 2049, 40 logn 1
   'h4090000900007000000,  //  659 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  660 shift_right NODE, NODE, 1
   'h2900c01008019180000,  //  661 sample_im 3073, 2049, NODE+6144
   'h08008010080100c0101,  //  662 sub 2049, 2049, 3073 logn 1
   'h0b0002900c010002601,  //  663 mul 41, 3073, 38 logn 1
   'h0b008010080191a0001,  //  664 mul 2049, 2049, NODE+6656 logn 1
   'h0e00029000290002701,  //  665 mulconst 41, 41, 39 logn 1
   'h0700401004010080101,  //  666 add 1025, 1025, 2049 logn 1
   'h2800401004019180000,  //  667 sample_re 1025, 1025, NODE+6144
   'h4090000900009000000,  //  668 plus NODE, NODE, NODE
   'h4190000900007000000,  //  669 minus NODE, NODE, WORDS
   'h0700c02004010002901,  //  670 add 3074, 1025, 41 logn 1
   'h0800c03004010002901,  //  671 sub 3075, 1025, 41 logn 1
   'h08008020080200c0202,  //  672 sub 2050, 2050, 3074 logn 2
   'h0b008020080291c0002,  //  673 mul 2050, 2050, NODE+7168 logn 2
   'h0700402004020080202,  //  674 add 1026, 1026, 2050 logn 2
   'h0800801004020040301,  //  675 sub 2049, 1026, 1027 logn 1
   'h1000401004020002a02,  //  676 split 1025, 1026, 42 logn 2
   'h0c00801008010002601,  //  677 muladj 2049, 2049, 38 logn 1
   'h0e00801008010002801,  //  678 mulconst 2049, 2049, 40 logn 1
   'h4390000900000000100,  //  679 shift_right NODE, NODE, 1
   'h2900c01008019180000,  //  680 sample_im 3073, 2049, NODE+6144
   'h08008010080100c0101,  //  681 sub 2049, 2049, 3073 logn 1
   'h0b0002900c010002601,  //  682 mul 41, 3073, 38 logn 1
   'h0b008010080191a0001,  //  683 mul 2049, 2049, NODE+6656 logn 1
   'h0e00029000290002701,  //  684 mulconst 41, 41, 39 logn 1
   'h0700401004010080101,  //  685 add 1025, 1025, 2049 logn 1
   'h2800401004019180000,  //  686 sample_re 1025, 1025, NODE+6144
   'h4090000900009000000,  //  687 plus NODE, NODE, NODE
   'h0700402004010002901,  //  688 add 1026, 1025, 41 logn 1
   'h0800403004010002901,  //  689 sub 1027, 1025, 41 logn 1
   'h4d00000000000000000,  //  690 return 0, 0, 0
   // sample(3)
   'h1000402008040080203,  //  691 split 1026, 2052, 2050 logn 3
   'h4090000900007000000,  //  692 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  693 shift_right NODE, NODE, 1
   'h4c0027e000000000000,  //  694 call 638, 0, 0
   'h4090000900009000000,  //  695 plus NODE, NODE, NODE
   'h4190000900007000000,  //  696 minus NODE, NODE, WORDS
   'h1100c040040200c0203,  //  697 merge 3076, 1026, 3074 logn 3
   'h08008040080400c0403,  //  698 sub 2052, 2052, 3076 logn 3
   'h0b008040080491e0003,  //  699 mul 2052, 2052, NODE+7680 logn 3
   'h0700404004040080403,  //  700 add 1028, 1028, 2052 logn 3
   'h1000402004040080203,  //  701 split 1026, 1028, 2050 logn 3
   'h4390000900000000100,  //  702 shift_right NODE, NODE, 1
   'h4c0027e000000000000,  //  703 call 638, 0, 0
   'h4090000900009000000,  //  704 plus NODE, NODE, NODE
   'h11004040040200c0203,  //  705 merge 1028, 1026, 3074 logn 3
   'h4d00000000000000000,  //  706 return 0, 0, 0
   // sample(4)
   'h1000404008080080404,  //  707 split 1028, 2056, 2052 logn 4
   'h4090000900007000000,  //  708 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  709 shift_right NODE, NODE, 1
   'h4c002b3000000000000,  //  710 call 691, 0, 0
   'h4090000900009000000,  //  711 plus NODE, NODE, NODE
   'h4190000900007000000,  //  712 minus NODE, NODE, WORDS
   'h1100c080040400c0404,  //  713 merge 3080, 1028, 3076 logn 4
   'h08008080080800c0804,  //  714 sub 2056, 2056, 3080 logn 4
   'h0b00808008089200004,  //  715 mul 2056, 2056, NODE+8192 logn 4
   'h0700408004080080804,  //  716 add 1032, 1032, 2056 logn 4
   'h1000404004080080404,  //  717 split 1028, 1032, 2052 logn 4
   'h4390000900000000100,  //  718 shift_right NODE, NODE, 1
   'h4c002b3000000000000,  //  719 call 691, 0, 0
   'h4090000900009000000,  //  720 plus NODE, NODE, NODE
   'h11004080040400c0404,  //  721 merge 1032, 1028, 3076 logn 4
   'h4d00000000000000000,  //  722 return 0, 0, 0
   // sample(5)
   'h1000408008100080805,  //  723 split 1032, 2064, 2056 logn 5
   'h4090000900007000000,  //  724 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  725 shift_right NODE, NODE, 1
   'h4c002c3000000000000,  //  726 call 707, 0, 0
   'h4090000900009000000,  //  727 plus NODE, NODE, NODE
   'h4190000900007000000,  //  728 minus NODE, NODE, WORDS
   'h1100c100040800c0805,  //  729 merge 3088, 1032, 3080 logn 5
   'h08008100081000c1005,  //  730 sub 2064, 2064, 3088 logn 5
   'h0b00810008109220005,  //  731 mul 2064, 2064, NODE+8704 logn 5
   'h0700410004100081005,  //  732 add 1040, 1040, 2064 logn 5
   'h1000408004100080805,  //  733 split 1032, 1040, 2056 logn 5
   'h4390000900000000100,  //  734 shift_right NODE, NODE, 1
   'h4c002c3000000000000,  //  735 call 707, 0, 0
   'h4090000900009000000,  //  736 plus NODE, NODE, NODE
   'h11004100040800c0805,  //  737 merge 1040, 1032, 3080 logn 5
   'h4d00000000000000000,  //  738 return 0, 0, 0
   // sample(6)
   'h1000410008200081006,  //  739 split 1040, 2080, 2064 logn 6
   'h4090000900007000000,  //  740 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  741 shift_right NODE, NODE, 1
   'h4c002d3000000000000,  //  742 call 723, 0, 0
   'h4090000900009000000,  //  743 plus NODE, NODE, NODE
   'h4190000900007000000,  //  744 minus NODE, NODE, WORDS
   'h1100c200041000c1006,  //  745 merge 3104, 1040, 3088 logn 6
   'h08008200082000c2006,  //  746 sub 2080, 2080, 3104 logn 6
   'h0b00820008209240006,  //  747 mul 2080, 2080, NODE+9216 logn 6
   'h0700420004200082006,  //  748 add 1056, 1056, 2080 logn 6
   'h1000410004200081006,  //  749 split 1040, 1056, 2064 logn 6
   'h4390000900000000100,  //  750 shift_right NODE, NODE, 1
   'h4c002d3000000000000,  //  751 call 723, 0, 0
   'h4090000900009000000,  //  752 plus NODE, NODE, NODE
   'h11004200041000c1006,  //  753 merge 1056, 1040, 3088 logn 6
   'h4d00000000000000000,  //  754 return 0, 0, 0
   // sample(7)
   'h1000420008400082007,  //  755 split 1056, 2112, 2080 logn 7
   'h4090000900007000000,  //  756 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  757 shift_right NODE, NODE, 1
   'h4c002e3000000000000,  //  758 call 739, 0, 0
   'h4090000900009000000,  //  759 plus NODE, NODE, NODE
   'h4190000900007000000,  //  760 minus NODE, NODE, WORDS
   'h1100c400042000c2007,  //  761 merge 3136, 1056, 3104 logn 7
   'h08008400084000c4007,  //  762 sub 2112, 2112, 3136 logn 7
   'h0b00840008409260007,  //  763 mul 2112, 2112, NODE+9728 logn 7
   'h0700440004400084007,  //  764 add 1088, 1088, 2112 logn 7
   'h1000420004400082007,  //  765 split 1056, 1088, 2080 logn 7
   'h4390000900000000100,  //  766 shift_right NODE, NODE, 1
   'h4c002e3000000000000,  //  767 call 739, 0, 0
   'h4090000900009000000,  //  768 plus NODE, NODE, NODE
   'h11004400042000c2007,  //  769 merge 1088, 1056, 3104 logn 7
   'h4d00000000000000000,  //  770 return 0, 0, 0
   // sample(8)
   'h1000440008800084008,  //  771 split 1088, 2176, 2112 logn 8
   'h4090000900007000000,  //  772 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  773 shift_right NODE, NODE, 1
   'h4c002f3000000000000,  //  774 call 755, 0, 0
   'h4090000900009000000,  //  775 plus NODE, NODE, NODE
   'h4190000900007000000,  //  776 minus NODE, NODE, WORDS
   'h1100c800044000c4008,  //  777 merge 3200, 1088, 3136 logn 8
   'h08008800088000c8008,  //  778 sub 2176, 2176, 3200 logn 8
   'h0b00880008809280008,  //  779 mul 2176, 2176, NODE+10240 logn 8
   'h0700480004800088008,  //  780 add 1152, 1152, 2176 logn 8
   'h1000440004800084008,  //  781 split 1088, 1152, 2112 logn 8
   'h4390000900000000100,  //  782 shift_right NODE, NODE, 1
   'h4c002f3000000000000,  //  783 call 755, 0, 0
   'h4090000900009000000,  //  784 plus NODE, NODE, NODE
   'h11004800044000c4008,  //  785 merge 1152, 1088, 3136 logn 8
   'h4d00000000000000000,  //  786 return 0, 0, 0
   // sample(9)
   'h1000480009000088009,  //  787 split 1152, 2304, 2176 logn 9
   'h4090000900007000000,  //  788 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  789 shift_right NODE, NODE, 1
   'h4c00303000000000000,  //  790 call 771, 0, 0
   'h4090000900009000000,  //  791 plus NODE, NODE, NODE
   'h4190000900007000000,  //  792 minus NODE, NODE, WORDS
   'h1100d000048000c8009,  //  793 merge 3328, 1152, 3200 logn 9
   'h08009000090000d0009,  //  794 sub 2304, 2304, 3328 logn 9
   'h0b009000090092a0009,  //  795 mul 2304, 2304, NODE+10752 logn 9
   'h0700500005000090009,  //  796 add 1280, 1280, 2304 logn 9
   'h1000480005000088009,  //  797 split 1152, 1280, 2176 logn 9
   'h4390000900000000100,  //  798 shift_right NODE, NODE, 1
   'h4c00303000000000000,  //  799 call 771, 0, 0
   'h4090000900009000000,  //  800 plus NODE, NODE, NODE
   'h11005000048000c8009,  //  801 merge 1280, 1152, 3200 logn 9
   'h4d00000000000000000,  //  802 return 0, 0, 0
   // sample(10)
   'h100050000a00009000a,  //  803 split 1280, 2560, 2304 logn 10
   'h4090000900007000000,  //  804 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  805 shift_right NODE, NODE, 1
   'h4c00313000000000000,  //  806 call 787, 0, 0
   'h4090000900009000000,  //  807 plus NODE, NODE, NODE
   'h4190000900007000000,  //  808 minus NODE, NODE, WORDS
   'h1100e000050000d000a,  //  809 merge 3584, 1280, 3328 logn 10
   'h0800a0000a0000e000a,  //  810 sub 2560, 2560, 3584 logn 10
   'h0b00a0000a0092c000a,  //  811 mul 2560, 2560, NODE+11264 logn 10
   'h07006000060000a000a,  //  812 add 1536, 1536, 2560 logn 10
   'h100050000600009000a,  //  813 split 1280, 1536, 2304 logn 10
   'h4390000900000000100,  //  814 shift_right NODE, NODE, 1
   'h4c00313000000000000,  //  815 call 787, 0, 0
   'h4090000900009000000,  //  816 plus NODE, NODE, NODE
   'h11006000050000d000a,  //  817 merge 1536, 1280, 3328 logn 10
   'h4d00000000000000000,  //  818 return 0, 0, 0
   // bad_key(fault)
   'h4c003af000000000000,  //  819 call 943, 0, 0
   'h4e00000000060000800,  //  820 finish 0, 6, 8
   // unknown_operation(none)
   'h4c003af000000000000,  //  821 call 943, 0, 0
   'h4e00000000010000000,  //  822 finish 0, 1, 0
   // bad_address(none)
   'h4c003af000000000000,  //  823 call 943, 0, 0
   'h4e00000000040000000,  //  824 finish 0, 4, 0
   // _require_open
   'h4900337d000002e0100,  //  825 jump_unless_below 823, Y, 11777
   'h4a0033ce00000000000,  //  826 jump_if_equal 828, POOL, 0
   'h4900337d00000100100,  //  827 jump_unless_below 823, Y, 4097
   'h4d00000000000000000,  //  828 return 0, 0, 0
   // overlap(none)
   'h4c003af000000000000,  //  829 call 943, 0, 0
   'h4e00000000050000000,  //  830 finish 0, 5, 0
   // quotient
   'h2440000500006000020,  //  831 quotient DST, A, B logn LOGN
   'h4d00000000000000000,  //  832 return 0, 0, 0
   // sqrt
   'h2540000500000000020,  //  833 root DST, A, 0 logn LOGN
   'h4d00000000000000000,  //  834 return 0, 0, 0
   // div
   'h0d02e00600000000020,  //  835 mulselfadj 11776, B, 0 logn LOGN
   'h2602e0002e000000020,  //  836 invert 11776, 11776, 0 logn LOGN
   'h0f02e006000002e0020,  //  837 mulautoadj 11776, B, 11776 logn LOGN
   'h0c400005000002e0020,  //  838 muladj DST, A, 11776 logn LOGN
   'h4d00000000000000000,  //  839 return 0, 0, 0
   // divautoadj
   'h2602e00600000000020,  //  840 invert 11776, B, 0 logn LOGN
   'h0f400005000002e0020,  //  841 mulautoadj DST, A, 11776 logn LOGN
   'h4d00000000000000000,  //  842 return 0, 0, 0
   // invnorm2
   'h0d02e00500000000020,  //  843 mulselfadj 11776, A, 0 logn LOGN
   'h0d40000600000000020,  //  844 mulselfadj DST, B, 0 logn LOGN
   'h074000002e004000020,  //  845 add DST, 11776, DST logn LOGN
   'h2640000400000000020,  //  846 invert DST, DST, 0 logn LOGN
   'h4d00000000000000000,  //  847 return 0, 0, 0
   // ldl
   'h0d02e00500000000020,  //  848 mulselfadj 11776, A, 0 logn LOGN
   'h2602e0002e000000020,  //  849 invert 11776, 11776, 0 logn LOGN
   'h0f02e005000002e0020,  //  850 mulautoadj 11776, A, 11776 logn LOGN
   'h0c02e006000002e0020,  //  851 muladj 11776, B, 11776 logn LOGN
   'h0c6000002e006000020,  //  852 muladj B, 11776, B logn LOGN
   'h0840000400006000020,  //  853 sub DST, DST, B logn LOGN
   'h0a6000002e000000020,  //  854 adj B, 11776, 0 logn LOGN
   'h4d00000000000000000,  //  855 return 0, 0, 0
   // count_words
   'h43c0000600000000400,  //  856 shift_right X, B, 4
   'h44d0000600000000f00,  //  857 mask Y, B, 15
   'h4a0035cd00000000000,  //  858 jump_if_equal 860, Y, 0
   'h40c0000c00010000000,  //  859 plus X, X+1, 0
   'h4d00000000000000000,  //  860 return 0, 0, 0
   // _take_size_unless_sealed
   'h4c001d5000000000000,  //  861 call 469, 0, 0
   'h4b001d3e00000000000,  //  862 jump_unless_equal 467, POOL, 0
   'h4d00000000000000000,  //  863 return 0, 0, 0
   // require_seeded
   'h2300000000080000000,  //  864 match 0, 8, 0
   'h40d0000c00000000000,  //  865 plus Y, X, 0
   'h2300000000080008809,  //  866 match 0, 8, 136 logn 9
   'h480036bd0000c000000,  //  867 jump_if_below 875, Y, X
   'h40b0000000000000000,  //  868 plus COUNT, 0, 0
   'h40d0000000010000000,  //  869 plus Y, 1, 0
   'h23000000000800000d0,  //  870 match 0, 8, 0 logn Y
   'h40b0000b0000c000000,  //  871 plus COUNT, COUNT, X
   'h40d0000d00010000000,  //  872 plus Y, Y+1, 0
   'h4b00366d00000000900,  //  873 jump_unless_equal 870, Y, 9
   'h4a0026fb00000000800,  //  874 jump_if_equal 623, COUNT, 8
   'h4d00000000000000000,  //  875 return 0, 0, 0
   // sign
   'h40b0000000000000000,  //  876 plus COUNT, 0, 0
   'h4a00276b00000004000,  //  877 jump_if_equal 630, COUNT, 64
   'h40b0000b00010000000,  //  878 plus COUNT, COUNT+1, 0
   'h2000023200000000001,  //  879 fill 35, LOGN, 0 logn 1
   'h2a00000000000000000,  //  880 restore 0, 0, 0
   'h2f00020000000003800,  //  881 squeeze 32, 0, 56
   'h2700000000200000000,  //  882 seed 0, 32, 0
   'h2b00000000000000000,  //  883 save 0, 0, 0
   'h1570400002000000020,  //  884 tofloat WORDS+1024, 512, 0 logn LOGN
   'h0170400704000000020,  //  885 fft WORDS+1024, WORDS+1024, 0 logn LOGN
   'h0b70800704000120020,  //  886 mul WORDS+2048, WORDS+1024, 4608 logn LOGN
   'h0b70400704000160020,  //  887 mul WORDS+1024, WORDS+1024, 5632 logn LOGN
   'h20000240000b0000001,  //  888 fill 36, 11, 0 logn 1
   'h0e70800708000002420,  //  889 mulconst WORDS+2048, WORDS+2048, 36 logn LOGN
   'h20000240000c0000001,  //  890 fill 36, 12, 0 logn 1
   'h0e70400704000002420,  //  891 mulconst WORDS+1024, WORDS+1024, 36 logn LOGN
   'h20000260000d0000001,  //  892 fill 38, 13, 0 logn 1
   'h20000270000e0000001,  //  893 fill 39, 14, 0 logn 1
   'h20000280000f0000001,  //  894 fill 40, 15, 0 logn 1
   'h4090000000000000000,  //  895 plus NODE, 0, 0
   'h4c20381000000000000,  //  896 call LOGN+897, 0, 0
   'h4a0038c000000000000,  //  897 jump_if_equal 908, 0, 0
   'h4a00278000000000000,  //  898 jump_if_equal 632, 0, 0
   'h4a0027e000000000000,  //  899 jump_if_equal 638, 0, 0
   'h4a002b3000000000000,  //  900 jump_if_equal 691, 0, 0
   'h4a002c3000000000000,  //  901 jump_if_equal 707, 0, 0
   'h4a002d3000000000000,  //  902 jump_if_equal 723, 0, 0
   'h4a002e3000000000000,  //  903 jump_if_equal 739, 0, 0
   'h4a002f3000000000000,  //  904 jump_if_equal 755, 0, 0
   'h4a00303000000000000,  //  905 jump_if_equal 771, 0, 0
   'h4a00313000000000000,  //  906 jump_if_equal 787, 0, 0
   'h4a00323000000000000,  //  907 jump_if_equal 803, 0, 0
   'h0b00800704000100020,  //  908 mul 2048, WORDS+1024, 4096 logn LOGN
   'h0b02e0070c000140020,  //  909 mul 11776, WORDS+3072, 5120 logn LOGN
   'h07008000080002e0020,  //  910 add 2048, 2048, 11776 logn LOGN
   'h0200800008000000020,  //  911 ifft 2048, 2048, 0 logn LOGN
   'h1600800008000000020,  //  912 toint 2048, 2048, 0 logn LOGN
   'h1500800008000000020,  //  913 tofloat 2048, 2048, 0 logn LOGN
   'h0b00a00704000120020,  //  914 mul 2560, WORDS+1024, 4608 logn LOGN
   'h0b02e0070c000160020,  //  915 mul 11776, WORDS+3072, 5632 logn LOGN
   'h0700a0000a0002e0020,  //  916 add 2560, 2560, 11776 logn LOGN
   'h0200a0000a000000020,  //  917 ifft 2560, 2560, 0 logn LOGN
   'h1600a0000a000000020,  //  918 toint 2560, 2560, 0 logn LOGN
   'h1500a0000a000000020,  //  919 tofloat 2560, 2560, 0 logn LOGN
   'h1502e00002000000020,  //  920 tofloat 11776, 512, 0 logn LOGN
   'h080080002e000080020,  //  921 sub 2048, 11776, 2048 logn LOGN
   'h0900a0000a000000020,  //  922 neg 2560, 2560, 0 logn LOGN
   'h0600400008000000020,  //  923 copy 1024, 2048, 0 logn LOGN
   'h0d00400004000000020,  //  924 mulselfadj 1024, 1024, 0 logn LOGN
   'h0d02e0000a000000020,  //  925 mulselfadj 11776, 2560, 0 logn LOGN
   'h0702e0002e000040020,  //  926 add 11776, 11776, 1024 logn LOGN
   'h2000024200130000001,  //  927 fill 36, LOGN+19, 0 logn 1
   'h4c003a6000000000000,  //  928 call 934, 0, 0
   'h4a00276c000007ff800,  //  929 jump_if_equal 630, X, 32760
   'h480036dc00000800000,  //  930 jump_if_below 877, X, 32768
   'h1600800008000000020,  //  931 toint 2048, 2048, 0 logn LOGN
   'h1600a0000a000000020,  //  932 toint 2560, 2560, 0 logn LOGN
   'h4d00000000000000000,  //  933 return 0, 0, 0
   // fold_and_compare
   'h40a0000200000000000,  //  934 plus LEVEL, LOGN, 0
   'h4a003aca00000000100,  //  935 jump_if_equal 940, LEVEL, 1
   'h40a0000affff0000000,  //  936 plus LEVEL, LEVEL-1, 0
   'h42d000000001affff00,  //  937 shift_left Y, 1, LEVEL-1
   'h0702e0002e00d2e00a0,  //  938 add 11776, 11776, Y+11776 logn LEVEL
   'h4b003a8a00000000100,  //  939 jump_unless_equal 936, LEVEL, 1
   'h0802e0002e000002401,  //  940 sub 11776, 11776, 36 logn 1
   'h220000002e000000003,  //  941 peek 0, 11776, 0 logn 3
   'h4d00000000000000000,  //  942 return 0, 0, 0
   // after_refusal
   'h4b003b2100000002f00,  //  943 jump_unless_equal 946, OPERATION, 47
   'h2000100000000000009,  //  944 fill 256, 0, 0 logn 9
   'h4c0025f000000000000,  //  945 call 607, 0, 0
   'h4b003b5100000003000,  //  946 jump_unless_equal 949, OPERATION, 48
   'h2000100000000000009,  //  947 fill 256, 0, 0 logn 9
   'h4c0025f000000000000,  //  948 call 607, 0, 0
   'h4b003b8100000003400,  //  949 jump_unless_equal 952, OPERATION, 52
   'h2000100000000000009,  //  950 fill 256, 0, 0 logn 9
   'h4c0025f000000000000,  //  951 call 607, 0, 0
   'h4d00000000000000000,  //  952 return 0, 0, 0
   // bad_size(none)
   'h4c003af000000000000,  //  953 call 943, 0, 0
   'h4e00000000030000000,  //  954 finish 0, 3, 0
   // require_small
   'h1502e00500000000020,  //  955 tofloat 11776, A, 0 logn LOGN
   'h2000024000280000001,  //  956 fill 36, 40, 0 logn 1
   'h0e02e0002e000002420,  //  957 mulconst 11776, 11776, 36 logn LOGN
   'h1602e0002e000000020,  //  958 toint 11776, 11776, 0 logn LOGN
   'h1502e0002e000000020,  //  959 tofloat 11776, 11776, 0 logn LOGN
   'h0d02e0002e000000020,  //  960 mulselfadj 11776, 11776, 0 logn LOGN
   'h2000024000000000001,  //  961 fill 36, 0, 0 logn 1
   'h4c003a6000000000000,  //  962 call 934, 0, 0
   'h4a00276c000007ff800,  //  963 jump_if_equal 630, X, 32760
   'h4d00000000000000000   //  964 return 0, 0, 0
};

Firmware#(965, 12) signerFirmware =
   Firmware { instructions: instructions, usedRegisters: 'hffff };

endpackage
