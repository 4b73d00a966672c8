// The program of `signer512`, and its memory.
// Generated from sw/firmware by its generate.py. Do not edit.
package Signer512Program;

import Firmware :: *;

export Signer512Length, signer512Firmware, signer512Memory;

typedef 552 Signer512Length;

MemoryMap signer512Memory = MemoryMap {
   words: 4608, largestLogn: 9,
   mailboxStart: 0, mailboxEnd: 128,
   keyStart: 128, keyEnd: 4608
};

InstructionBits instructions[552] = {
   // main
   'h4b00008100000003300,  //    0 jump_unless_equal 8, OPERATION, 51
   'h4040000f00000000000,  //    1 plus DST, MESSAGE, 0
   'h40f0000000000000000,  //    2 plus MESSAGE, 0, 0
   'h4a000db400000000000,  //    3 jump_if_equal 219, DST, 0
   'h49000dd600000080100,  //    4 jump_unless_below 221, B, 2049
   'h2e00000000006000000,  //    5 absorb 0, 0, B
   'h40f0000400000000000,  //    6 plus MESSAGE, DST, 0
   'h4e00000000000000000,  //    7 finish 0, 0, 0
   'h4b0000f100000003200,  //    8 jump_unless_equal 15, OPERATION, 50
   'h40f0000000000000000,  //    9 plus MESSAGE, 0, 0
   'h4c000df000000000000,  //   10 call 223, 0, 0
   'h2d00000000000000000,  //   11 clear 0, 0, 0
   'h2e00000000000002901,  //   12 absorb 0, 0, 41 logn 1
   'h40f0000200000000000,  //   13 plus MESSAGE, LOGN, 0
   'h4e00000000000000000,  //   14 finish 0, 0, 0
   'h4b00025100000003500,  //   15 jump_unless_equal 37, OPERATION, 53
   'h4040000f00000000000,  //   16 plus DST, MESSAGE, 0
   'h40f0000000000000000,  //   17 plus MESSAGE, 0, 0
   'h49000db4ffff0000f00,  //   18 jump_unless_below 219, DST-1, 15
   'h2f00000000000000000,  //   19 pad 0, 0, 0
   'h4c000f1000000000000,  //   20 call 241, 0, 0
   'h4b000f9d00000000000,  //   21 jump_unless_equal 249, Y, 0
   'h49000fb2fff70000100,  //   22 jump_unless_below 251, LOGN-9, 1
   'h40d0000003810000000,  //   23 plus Y, 897, 0
   'h4b000f960000d000000,  //   24 jump_unless_equal 249, B, Y
   'h4b000fd200004000000,  //   25 jump_unless_equal 253, LOGN, DST
   'h3300400000000e00120,  //   26 unpack 1024, 0, 57345 logn LOGN
   'h4a000f9c00000000000,  //   27 jump_if_equal 249, X, 0
   'h0300400004000000020,  //   28 ntt 1024, 1024, 0 logn LOGN
   'h0300200002000000020,  //   29 ntt 512, 512, 0 logn LOGN
   'h1400200002000040020,  //   30 mulq 512, 512, 1024 logn LOGN
   'h0400200002000000020,  //   31 intt 512, 512, 0 logn LOGN
   'h3200000002000000020,  //   32 distance 0, 512, 0 logn LOGN
   'h3800000000000000020,  //   33 judge 0, 0, 0 logn LOGN
   'h4b000ffc00000000000,  //   34 jump_unless_equal 255, X, 0
   'h4e0600d000000000000,  //   35 finish 24589, 0, 0
   'h4e00000000000000000,  //   36 finish 0, 0, 0
   'h4b00031100000002f00,  //   37 jump_unless_equal 49, OPERATION, 47
   'h2c000db000000000000,  //   38 save 219, 0, 0
   'h4c00101000000000000,  //   39 call 257, 0, 0
   'h49000dd600000080100,  //   40 jump_unless_below 221, B, 2049
   'h4050000000010000000,  //   41 plus A, 1, 0
   'h4c00107000000000000,  //   42 call 263, 0, 0
   'h2b00000000db0000000,  //   43 restore 0, 219, 0
   'h2000000000000000008,  //   44 fill 0, 0, 0 logn 8
   'h40e0000e00006000000,  //   45 plus POOL, POOL, B
   'h490003000021e000000,  //   46 jump_unless_below 48, 33, POOL
   'h40e0000000210000000,  //   47 plus POOL, 33, 0
   'h4e00000000000000000,  //   48 finish 0, 0, 0
   'h4b00054100000003000,  //   49 jump_unless_equal 84, OPERATION, 48
   'h4c00101000000000000,  //   50 call 257, 0, 0
   'h4b0010d800000000000,  //   51 jump_unless_equal 269, KEY, 0
   'h4c000f1000000000000,  //   52 call 241, 0, 0
   'h4b000f9d00000005000,  //   53 jump_unless_equal 249, Y, 80
   'h49000fb2fff70000100,  //   54 jump_unless_below 251, LOGN-9, 1
   'h40d0000005010000000,  //   55 plus Y, 1281, 0
   'h4b000f960000d000000,  //   56 jump_unless_equal 249, B, Y
   'h40d0000060010000000,  //   57 plus Y, 24577, 0
   'h330010000000d000020,  //   58 unpack 256, 0, Y logn LOGN
   'h4a000f9c00000000000,  //   59 jump_if_equal 249, X, 0
   'h40d0000061810000000,  //   60 plus Y, 24961, 0
   'h330020000000d000020,  //   61 unpack 512, 0, Y logn LOGN
   'h4a000f9c00000000000,  //   62 jump_if_equal 249, X, 0
   'h40d0000083010000000,  //   63 plus Y, 33537, 0
   'h330030000000d000020,  //   64 unpack 768, 0, Y logn LOGN
   'h4a000f9c00000000000,  //   65 jump_if_equal 249, X, 0
   'h4c0010f000000000000,  //   66 call 271, 0, 0
   'h4c00112000000000000,  //   67 call 274, 0, 0
   'h2000080000000000007,  //   68 fill 128, 0, 0 logn 7
   'h2100080200000000001,  //   69 store 128, LOGN, 0 logn 1
   'h0400500008000000020,  //   70 intt 1280, 2048, 0 logn LOGN
   'h3500080005000000020,  //   71 pack 128, 1280, 0 logn LOGN
   'h4c0012f000000000000,  //   72 call 303, 0, 0
   'h4040000008000000000,  //   73 plus DST, 2048, 0
   'h4c00144000000000000,  //   74 call 324, 0, 0
   'h4050000000020000000,  //   75 plus A, 2, 0
   'h4060000005010000000,  //   76 plus B, 1281, 0
   'h4c00107000000000000,  //   77 call 263, 0, 0
   'h2000000000000000008,  //   78 fill 0, 0, 0 logn 8
   'h4c00190000000000000,  //   79 call 400, 0, 0
   'h0600000000800000007,  //   80 copy 0, 128, 0 logn 7
   'h4060000003810000000,  //   81 plus B, 897, 0
   'h4e60000000000000000,  //   82 finish B, 0, 0
   'h4e00000000000000000,  //   83 finish 0, 0, 0
   'h4b00065100000003100,  //   84 jump_unless_equal 101, OPERATION, 49
   'h40f0000000000000000,  //   85 plus MESSAGE, 0, 0
   'h4a00192e00000000000,  //   86 jump_if_equal 402, POOL, 0
   'h4a00192800000000000,  //   87 jump_if_equal 402, KEY, 0
   'h4b00194e00000002100,  //   88 jump_unless_equal 404, POOL, 33
   'h4900196500000000200,  //   89 jump_unless_below 406, A, 2
   'h40f0000500100000000,  //   90 plus MESSAGE, A+16, 0
   'h4050000500030000000,  //   91 plus A, A+3, 0
   'h4060000000000000000,  //   92 plus B, 0, 0
   'h4c00107000000000000,  //   93 call 263, 0, 0
   'h2b00000000ce0000000,  //   94 restore 0, 206, 0
   'h2f00000000000000000,  //   95 pad 0, 0, 0
   'h30000c0000000002901,  //   96 squeeze 192, 0, 41 logn 1
   'h30000c4000000002000,  //   97 squeeze 196, 0, 32
   'h2d00000000000000000,  //   98 clear 0, 0, 0
   'h2e00000000c00002901,  //   99 absorb 0, 192, 41 logn 1
   'h4e00000000000000000,  //  100 finish 0, 0, 0
   'h4b000be100000003400,  //  101 jump_unless_equal 190, OPERATION, 52
   'h4040000f00000000000,  //  102 plus DST, MESSAGE, 0
   'h40f0000000000000000,  //  103 plus MESSAGE, 0, 0
   'h48000db400000001000,  //  104 jump_if_below 219, DST, 16
   'h4020000800000000000,  //  105 plus LOGN, KEY, 0
   'h4c0010f000000000000,  //  106 call 271, 0, 0
   'h2f00000000000000000,  //  107 pad 0, 0, 0
   'h2c000db000000000000,  //  108 save 219, 0, 0
   'h2b00000000db0000000,  //  109 restore 0, 219, 0
   'h30000c6000000004000,  //  110 squeeze 198, 0, 64
   'h2d00000000000000000,  //  111 clear 0, 0, 0
   'h2e00000000c40006000,  //  112 absorb 0, 196, 96
   'h2f00000000000000000,  //  113 pad 0, 0, 0
   'h2c000e8000000000000,  //  114 save 232, 0, 0
   'h40b0000000000000000,  //  115 plus COUNT, 0, 0
   'h20000cd200000000001,  //  116 fill 205, LOGN, 0 logn 1
   'h2b00000000e80000000,  //  117 restore 0, 232, 0
   'h30000ca000000003800,  //  118 squeeze 202, 0, 56
   'h2700000000ca0000000,  //  119 seed 0, 202, 0
   'h2c000e8000000000000,  //  120 save 232, 0, 0
   'h2b00000000db0000000,  //  121 restore 0, 219, 0
   'h3100100000000000020,  //  122 point 256, 0, 0 logn LOGN
   'h1570100001000000020,  //  123 tofloat WORDS+256, 256, 0 logn LOGN
   'h0170100701000000020,  //  124 fft WORDS+256, WORDS+256, 0 logn LOGN
   'h0b70300701000060020,  //  125 mul WORDS+768, WORDS+256, 1536 logn LOGN
   'h0b70100701000070020,  //  126 mul WORDS+256, WORDS+256, 1792 logn LOGN
   'h20000f90000b0000001,  //  127 fill 249, 11, 0 logn 1
   'h0e7030070300000f920,  //  128 mulconst WORDS+768, WORDS+768, 249 logn LOGN
   'h20000f90000c0000001,  //  129 fill 249, 12, 0 logn 1
   'h0e7010070100000f920,  //  130 mulconst WORDS+256, WORDS+256, 249 logn LOGN
   'h4090000000000000000,  //  131 plus NODE, 0, 0
   'h1000180004000038009,  //  132 split 384, 1024, 896 logn 9
   'h4090000900007000000,  //  133 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  134 shift_right NODE, NODE, 1
   'h4c00198000000000000,  //  135 call 408, 0, 0
   'h4090000900009000000,  //  136 plus NODE, NODE, NODE
   'h4190000900007000000,  //  137 minus NODE, NODE, WORDS
   'h1100300001800058009,  //  138 merge 768, 384, 1408 logn 9
   'h0800400004000030009,  //  139 sub 1024, 1024, 768 logn 9
   'h0b00400004009110009,  //  140 mul 1024, 1024, NODE+4352 logn 9
   'h0700200002000040009,  //  141 add 512, 512, 1024 logn 9
   'h0600400003000000020,  //  142 copy 1024, 768, 0 logn LOGN
   'h1000180002000038009,  //  143 split 384, 512, 896 logn 9
   'h4390000900000000100,  //  144 shift_right NODE, NODE, 1
   'h4c00198000000000000,  //  145 call 408, 0, 0
   'h4090000900009000000,  //  146 plus NODE, NODE, NODE
   'h1100200001800058009,  //  147 merge 512, 384, 1408 logn 9
   'h0b00100701000060020,  //  148 mul 256, WORDS+256, 1536 logn LOGN
   'h0b70300703000070020,  //  149 mul WORDS+768, WORDS+768, 1792 logn LOGN
   'h0700100001007030020,  //  150 add 256, 256, WORDS+768 logn LOGN
   'h0200100001000000020,  //  151 ifft 256, 256, 0 logn LOGN
   'h0900100001000000020,  //  152 neg 256, 256, 0 logn LOGN
   'h1600100001000000020,  //  153 toint 256, 256, 0 logn LOGN
   'h2200000001000000003,  //  154 peek 0, 256, 0 logn 3
   'h4a001a8c000007ff800,  //  155 jump_if_equal 424, X, 32760
   'h3300400000800e00120,  //  156 unpack 1024, 128, 57345 logn LOGN
   'h4a000f9c00000000000,  //  157 jump_if_equal 249, X, 0
   'h0300400004000000020,  //  158 ntt 1024, 1024, 0 logn LOGN
   'h4c001aa000000000000,  //  159 call 426, 0, 0
   'h1500200001000000020,  //  160 tofloat 512, 256, 0 logn LOGN
   'h0700200002000050020,  //  161 add 512, 512, 1280 logn LOGN
   'h1600200002000000020,  //  162 toint 512, 512, 0 logn LOGN
   'h1600500005000000020,  //  163 toint 1280, 1280, 0 logn LOGN
   'h1300200002000050020,  //  164 subq 512, 512, 1280 logn LOGN
   'h3700000002000000020,  //  165 measure 0, 512, 0 logn LOGN
   'h4c001b2000000000000,  //  166 call 434, 0, 0
   'h4b000bac00000000000,  //  167 jump_unless_equal 186, X, 0
   'h0600000000c00000002,  //  168 copy 0, 192, 0 logn 2
   'h0600002000c20000001,  //  169 copy 2, 194, 0 logn 1
   'h2100000200300000001,  //  170 store 0, LOGN+48, 0 logn 1
   'h4060000000000000000,  //  171 plus B, 0, 0
   'h4b000ae400000001100,  //  172 jump_unless_equal 174, DST, 17
   'h40600000029a0000000,  //  173 plus B, 666, 0
   'h3600000001006000020,  //  174 compress 0, 256, B logn LOGN
   'h4b000b1600000000000,  //  175 jump_unless_equal 177, B, 0
   'h4060000c00000000000,  //  176 plus B, X, 0
   'h48000b3cffff6000000,  //  177 jump_if_below 179, X-1, B
   'h4060000000000000000,  //  178 plus B, 0, 0
   'h4a000b9600000000000,  //  179 jump_if_equal 185, B, 0
   'h4c000df000000000000,  //  180 call 223, 0, 0
   'h4c001b2000000000000,  //  181 call 434, 0, 0
   'h4b001bac00000000000,  //  182 jump_unless_equal 442, X, 0
   'h4c001bc000000000000,  //  183 call 444, 0, 0
   'h4e60000000000000000,  //  184 finish B, 0, 0
   'h2000000000000000008,  //  185 fill 0, 0, 0 logn 8
   'h40b0000b00010000000,  //  186 plus COUNT, COUNT+1, 0
   'h4b00074b00000004000,  //  187 jump_unless_equal 116, COUNT, 64
   'h4a001a8000000000000,  //  188 jump_if_equal 424, 0, 0
   'h4e00000000000000000,  //  189 finish 0, 0, 0
   'h4b000d8100000000500,  //  190 jump_unless_equal 216, OPERATION, 5
   'h4080000000000000000,  //  191 plus KEY, 0, 0
   'h40e0000000000000000,  //  192 plus POOL, 0, 0
   'h40f0000000000000000,  //  193 plus MESSAGE, 0, 0
   'h40b0000000000000000,  //  194 plus COUNT, 0, 0
   'h40c0000000000000000,  //  195 plus X, 0, 0
   'h40d0000000000000000,  //  196 plus Y, 0, 0
   'h20001000000d0000004,  //  197 fill 256, 13, 0 logn 4
   'h20003000000d0000004,  //  198 fill 768, 13, 0 logn 4
   'h20009000000d0000004,  //  199 fill 2304, 13, 0 logn 4
   'h20008000000e0000001,  //  200 fill 2048, 14, 0 logn 1
   'h2400500001000010003,  //  201 quotient 1280, 256, 256 logn 3
   'h2700000001000000000,  //  202 seed 0, 256, 0
   'h2800000001000080001,  //  203 sample_2 0, 256, 2048 logn 1
   'h2700000001000000000,  //  204 seed 0, 256, 0
   'h0500000000000000000,  //  205 zeroize 0, 0, 0
   'h3500000002000000001,  //  206 pack 0, 512, 0 logn 1
   'h3300200000000c00005,  //  207 unpack 512, 0, 49152 logn 5
   'h0300200002000000005,  //  208 ntt 512, 512, 0 logn 5
   'h2d00000000000000000,  //  209 clear 0, 0, 0
   'h2e00000000000000100,  //  210 absorb 0, 0, 1
   'h2f00000000000000000,  //  211 pad 0, 0, 0
   'h3200000002000000005,  //  212 distance 0, 512, 0 logn 5
   'h3800000000000000000,  //  213 judge 0, 0, 0
   'h2d00000000000000000,  //  214 clear 0, 0, 0
   'h4e00000000000000000,  //  215 finish 0, 0, 0
   'h48001bd1ffff0001600,  //  216 jump_if_below 445, OPERATION-1, 22
   'h48001bd1ffe00001600,  //  217 jump_if_below 445, OPERATION-32, 22
   'h4a001bf000000000000,  //  218 jump_if_equal 447, 0, 0
   // bad_signature(not_begun)
   'h4c001c1000000000000,  //  219 call 449, 0, 0
   'h4e00000000070000400,  //  220 finish 0, 7, 4
   // bad_size(too_long)
   'h4c001c1000000000000,  //  221 call 449, 0, 0
   'h4e00000000030000700,  //  222 finish 0, 3, 7
   // decode_signature
   'h4c000f1000000000000,  //  223 call 241, 0, 0
   'h4b000e7d00000005000,  //  224 jump_unless_equal 231, Y, 80
   'h49000fb2fff70000100,  //  225 jump_unless_below 251, LOGN-9, 1
   'h40d0000003290000000,  //  226 plus Y, 809, 0
   'h4b0019660000d000000,  //  227 jump_unless_equal 406, B, Y
   'h3300200000000c02920,  //  228 unpack 512, 0, 49193 logn LOGN
   'h4a00196c00000000000,  //  229 jump_if_equal 406, X, 0
   'h4d00000000000000000,  //  230 return 0, 0, 0
   'h4b00196d00000003000,  //  231 jump_unless_equal 406, Y, 48
   'h49000fb2fff70000100,  //  232 jump_unless_below 251, LOGN-9, 1
   'h49000dd600000080100,  //  233 jump_unless_below 221, B, 2049
   'h4900196000296000000,  //  234 jump_unless_below 406, 41, B
   'h3400200000006000020,  //  235 decompress 512, 0, B logn LOGN
   'h4a00196c00000000000,  //  236 jump_if_equal 406, X, 0
   'h4b000f0c00000000200,  //  237 jump_unless_equal 240, X, 2
   'h40d00000029a0000000,  //  238 plus Y, 666, 0
   'h4b0019660000d000000,  //  239 jump_unless_equal 406, B, Y
   'h4d00000000000000000,  //  240 return 0, 0, 0
   // _read_header
   'h2200000000000000000,  //  241 peek 0, 0, 0
   'h4420000c00000000f00,  //  242 mask LOGN, X, 15
   'h44d0000c0000000f000,  //  243 mask Y, X, 240
   'h48000f62ffff0000a00,  //  244 jump_if_below 246, LOGN-1, 10
   'h40d00000ffff0000000,  //  245 plus Y, -1, 0
   'h4b000f8600000000000,  //  246 jump_unless_equal 248, B, 0
   'h40d00000ffff0000000,  //  247 plus Y, -1, 0
   'h4d00000000000000000,  //  248 return 0, 0, 0
   // bad_key(encoding)
   'h4c001c1000000000000,  //  249 call 449, 0, 0
   'h4e00000000060000500,  //  250 finish 0, 6, 5
   // bad_size(degree)
   'h4c001c1000000000000,  //  251 call 449, 0, 0
   'h4e00000000030000600,  //  252 finish 0, 3, 6
   // bad_signature(degree)
   'h4c001c1000000000000,  //  253 call 449, 0, 0
   'h4e00000000070000600,  //  254 finish 0, 7, 6
   // bad_signature(none)
   'h4c001c1000000000000,  //  255 call 449, 0, 0
   'h4e00000000070000000,  //  256 finish 0, 7, 0
   // _seal
   'h4b00106e00000000000,  //  257 jump_unless_equal 262, POOL, 0
   'h40e0000000010000000,  //  258 plus POOL, 1, 0
   'h4080000000000000000,  //  259 plus KEY, 0, 0
   'h2d00000000000000000,  //  260 clear 0, 0, 0
   'h2c000ce000000000000,  //  261 save 206, 0, 0
   'h4d00000000000000000,  //  262 return 0, 0, 0
   // stir
   'h21000c3500006000004,  //  263 store 195, A, B logn 4
   'h2b00000000ce0000000,  //  264 restore 0, 206, 0
   'h2e00000000c30000400,  //  265 absorb 0, 195, 4
   'h2e00000000006000000,  //  266 absorb 0, 0, B
   'h2c000ce000000000000,  //  267 save 206, 0, 0
   'h4d00000000000000000,  //  268 return 0, 0, 0
   // bad_key(sealed)
   'h4c001c1000000000000,  //  269 call 449, 0, 0
   'h4e00000000060000200,  //  270 finish 0, 6, 2
   // take_size
   'h49001cb2ffff0000a00,  //  271 jump_unless_below 459, LOGN-1, 10
   'h4270000000012ffff00,  //  272 shift_left WORDS, 1, LOGN-1
   'h4d00000000000000000,  //  273 return 0, 0, 0
   // divide_g_by_f
   'h4c001aa000000000000,  //  274 call 426, 0, 0
   'h1500900001000000020,  //  275 tofloat 2304, 256, 0 logn LOGN
   'h0700900009000050020,  //  276 add 2304, 2304, 1280 logn LOGN
   'h1600900009000000020,  //  277 toint 2304, 2304, 0 logn LOGN
   'h1600500005000000020,  //  278 toint 1280, 1280, 0 logn LOGN
   'h1300900009000050020,  //  279 subq 2304, 2304, 1280 logn LOGN
   'h0300900009000000020,  //  280 ntt 2304, 2304, 0 logn LOGN
   'h1400800009000090020,  //  281 mulq 2048, 2304, 2304 logn LOGN
   'h40b00000000c0000000,  //  282 plus COUNT, 12, 0
   'h1400800008000080020,  //  283 mulq 2048, 2048, 2048 logn LOGN
   'h1400800008000090020,  //  284 mulq 2048, 2048, 2304 logn LOGN
   'h40b0000bffff0000000,  //  285 plus COUNT, COUNT-1, 0
   'h4b0011bb00000000000,  //  286 jump_unless_equal 283, COUNT, 0
   'h1400500008000090020,  //  287 mulq 1280, 2048, 2304 logn LOGN
   'h0400500005000000020,  //  288 intt 1280, 1280, 0 logn LOGN
   'h1500500005000000020,  //  289 tofloat 1280, 1280, 0 logn LOGN
   'h0d00500005000000020,  //  290 mulselfadj 1280, 1280, 0 logn LOGN
   'h20000f90001a0000001,  //  291 fill 249, 26, 0 logn 1
   'h4c001cd000000000000,  //  292 call 461, 0, 0
   'h4b001a8c00000000000,  //  293 jump_unless_equal 424, X, 0
   'h4c001aa000000000000,  //  294 call 426, 0, 0
   'h1500900002000000020,  //  295 tofloat 2304, 512, 0 logn LOGN
   'h0700900009000050020,  //  296 add 2304, 2304, 1280 logn LOGN
   'h1600900009000000020,  //  297 toint 2304, 2304, 0 logn LOGN
   'h1600500005000000020,  //  298 toint 1280, 1280, 0 logn LOGN
   'h1300900009000050020,  //  299 subq 2304, 2304, 1280 logn LOGN
   'h0300900009000000020,  //  300 ntt 2304, 2304, 0 logn LOGN
   'h1400800008000090020,  //  301 mulq 2048, 2048, 2304 logn LOGN
   'h4d00000000000000000,  //  302 return 0, 0, 0
   // recover_large_g
   'h4c001aa000000000000,  //  303 call 426, 0, 0
   'h1500900003000000020,  //  304 tofloat 2304, 768, 0 logn LOGN
   'h0700900009000050020,  //  305 add 2304, 2304, 1280 logn LOGN
   'h1600900009000000020,  //  306 toint 2304, 2304, 0 logn LOGN
   'h1600500005000000020,  //  307 toint 1280, 1280, 0 logn LOGN
   'h1300900009000050020,  //  308 subq 2304, 2304, 1280 logn LOGN
   'h0300900009000000020,  //  309 ntt 2304, 2304, 0 logn LOGN
   'h1400900008000090020,  //  310 mulq 2304, 2048, 2304 logn LOGN
   'h0400900009000000020,  //  311 intt 2304, 2304, 0 logn LOGN
   'h1500900009000000020,  //  312 tofloat 2304, 2304, 0 logn LOGN
   'h20000f90000c0000001,  //  313 fill 249, 12, 0 logn 1
   'h0e0050000900000f920,  //  314 mulconst 1280, 2304, 249 logn LOGN
   'h1600500005000000020,  //  315 toint 1280, 1280, 0 logn LOGN
   'h1500500005000000020,  //  316 tofloat 1280, 1280, 0 logn LOGN
   'h20000f90000f0000001,  //  317 fill 249, 15, 0 logn 1
   'h0e0050000500000f920,  //  318 mulconst 1280, 1280, 249 logn LOGN
   'h0800900009000050020,  //  319 sub 2304, 2304, 1280 logn LOGN
   'h1600400009000000020,  //  320 toint 1024, 2304, 0 logn LOGN
   'h4050000004000000000,  //  321 plus A, 1024, 0
   'h4c001d6000000000000,  //  322 call 470, 0, 0
   'h4d00000000000000000,  //  323 return 0, 0, 0
   // make_tree
   'h1540000002000000020,  //  324 tofloat DST, 512, 0 logn LOGN
   'h0140000400000000020,  //  325 fft DST, DST, 0 logn LOGN
   'h1500600001000000020,  //  326 tofloat 1536, 256, 0 logn LOGN
   'h0100600006000000020,  //  327 fft 1536, 1536, 0 logn LOGN
   'h1540200004000000020,  //  328 tofloat DST+512, 1024, 0 logn LOGN
   'h0140200402000000020,  //  329 fft DST+512, DST+512, 0 logn LOGN
   'h1500700003000000020,  //  330 tofloat 1792, 768, 0 logn LOGN
   'h0100700007000000020,  //  331 fft 1792, 1792, 0 logn LOGN
   'h0900600006000000020,  //  332 neg 1536, 1536, 0 logn LOGN
   'h0900700007000000020,  //  333 neg 1792, 1792, 0 logn LOGN
   'h0b00500400000070020,  //  334 mul 1280, DST, 1792 logn LOGN
   'h0b00100006004020020,  //  335 mul 256, 1536, DST+512 logn LOGN
   'h0800500005000010020,  //  336 sub 1280, 1280, 256 logn LOGN
   'h0200500005000000020,  //  337 ifft 1280, 1280, 0 logn LOGN
   'h1600500005000000020,  //  338 toint 1280, 1280, 0 logn LOGN
   'h1500500005000000020,  //  339 tofloat 1280, 1280, 0 logn LOGN
   'h20000f90000f0000001,  //  340 fill 249, 15, 0 logn 1
   'h20000fa000000000001,  //  341 fill 250, 0, 0 logn 1
   'h11000fb000f9000fa01,  //  342 merge 251, 249, 250 logn 1
   'h080050000500000fb01,  //  343 sub 1280, 1280, 251 logn 1
   'h0d00500005000000020,  //  344 mulselfadj 1280, 1280, 0 logn LOGN
   'h20000f9000000000001,  //  345 fill 249, 0, 0 logn 1
   'h4c001cd000000000000,  //  346 call 461, 0, 0
   'h4b001a8c00000000000,  //  347 jump_unless_equal 424, X, 0
   'h40a0000200000000000,  //  348 plus LEVEL, LOGN, 0
   'h4290000200000000800,  //  349 shift_left NODE, LOGN, 8
   'h0c00100400004000020,  //  350 muladj 256, DST, DST logn LOGN
   'h0c00500006000060020,  //  351 muladj 1280, 1536, 1536 logn LOGN
   'h0700100001000050020,  //  352 add 256, 256, 1280 logn LOGN
   'h0c90800400004020020,  //  353 muladj NODE+2048, DST, DST+512 logn LOGN
   'h0c00500006000070020,  //  354 muladj 1280, 1536, 1792 logn LOGN
   'h0790800908000050020,  //  355 add NODE+2048, NODE+2048, 1280 logn LOGN
   'h0c70100402004020020,  //  356 muladj WORDS+256, DST+512, DST+512 logn LOGN
   'h0c00500007000070020,  //  357 muladj 1280, 1792, 1792 logn LOGN
   'h0770100701000050020,  //  358 add WORDS+256, WORDS+256, 1280 logn LOGN
   'h4050000001000000000,  //  359 plus A, 256, 0
   'h4060000908000000000,  //  360 plus B, NODE+2048, 0
   'h4040000701000000000,  //  361 plus DST, WORDS+256, 0
   'h4c001e0000000000000,  //  362 call 480, 0, 0
   'h4a00181a00000000100,  //  363 jump_if_equal 385, LEVEL, 1
   'h40900009ff000000000,  //  364 plus NODE, NODE-256, 0
   'h43c000070000afffe00,  //  365 shift_right X, WORDS, LEVEL-2
   'h40b0000c00000000000,  //  366 plus COUNT, X, 0
   'h490017100040b000000,  //  367 jump_unless_below 369, 64, COUNT
   'h40b0000000400000000,  //  368 plus COUNT, 64, 0
   'h4030000bffff0000000,  //  369 plus REPEATS, COUNT-1, 0
   'h42b0000b0000afffe00,  //  370 shift_left COUNT, COUNT, LEVEL-2
   'h40c0000000000000000,  //  371 plus X, 0, 0
   'h4050000c0000c000000,  //  372 plus A, X, X
   'h406000090800c000000,  //  373 plus B, NODE+2048, X
   'h90c03005010060000a0,  //  374 split X+768, A+256, B logn LEVEL batched
   'h40c0000c0000b000000,  //  375 plus X, X, COUNT
   'h4b00174c00007000000,  //  376 jump_unless_equal 372, X, WORDS
   'h0600100003000000020,  //  377 copy 256, 768, 0 logn LOGN
   'h0670100003000000020,  //  378 copy WORDS+256, 768, 0 logn LOGN
   'h4050000001000000000,  //  379 plus A, 256, 0
   'h4060000908000000000,  //  380 plus B, NODE+2048, 0
   'h4040000701000000000,  //  381 plus DST, WORDS+256, 0
   'h4c001e0000000000000,  //  382 call 480, 0, 0
   'h40a0000affff0000000,  //  383 plus LEVEL, LEVEL-1, 0
   'h4b0016ca00000000100,  //  384 jump_unless_equal 364, LEVEL, 1
   'h40b0000700000000000,  //  385 plus COUNT, WORDS, 0
   'h490018400040b000000,  //  386 jump_unless_below 388, 64, COUNT
   'h40b0000000400000000,  //  387 plus COUNT, 64, 0
   'h4030000bffff0000000,  //  388 plus REPEATS, COUNT-1, 0
   'h40c0000000000000000,  //  389 plus X, 0, 0
   'h406000070100c000000,  //  390 plus B, WORDS+256, X
   'h91c0800c01006000001,  //  391 merge X+2048, X+256, B logn 1 batched
   'h40c0000c0000b000000,  //  392 plus X, X, COUNT
   'h4b00186c00007000000,  //  393 jump_unless_equal 390, X, WORDS
   'h2500800008000000020,  //  394 root 2048, 2048, 0 logn LOGN
   'h20000f92001a0000001,  //  395 fill 249, LOGN+26, 0 logn 1
   'h0e0080000800000f920,  //  396 mulconst 2048, 2048, 249 logn LOGN
   'h2200000000f90000003,  //  397 peek 0, 249, 0 logn 3
   'h4080000200000000000,  //  398 plus KEY, LOGN, 0
   'h4d00000000000000000,  //  399 return 0, 0, 0
   // wipe_work
   'h40f0000000000000000,  //  400 plus MESSAGE, 0, 0
   'h4d00000000000000000,  //  401 return 0, 0, 0
   // bad_key(no_key)
   'h4c001c1000000000000,  //  402 call 449, 0, 0
   'h4e00000000060000300,  //  403 finish 0, 6, 3
   // bad_key(unseeded)
   'h4c001c1000000000000,  //  404 call 449, 0, 0
   'h4e00000000060000100,  //  405 finish 0, 6, 1
   // bad_signature(encoding)
   'h4c001c1000000000000,  //  406 call 449, 0, 0
   'h4e00000000070000500,  //  407 finish 0, 7, 5
   // sample(8)
   'h1000140003800034008,  //  408 split 320, 896, 832 logn 8
   'h4090000900007000000,  //  409 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  410 shift_right NODE, NODE, 1
   'h4c001e8000000000000,  //  411 call 488, 0, 0
   'h4090000900009000000,  //  412 plus NODE, NODE, NODE
   'h4190000900007000000,  //  413 minus NODE, NODE, WORDS
   'h1100580001400054008,  //  414 merge 1408, 320, 1344 logn 8
   'h0800380003800058008,  //  415 sub 896, 896, 1408 logn 8
   'h0b00380003809100008,  //  416 mul 896, 896, NODE+4096 logn 8
   'h0700180001800038008,  //  417 add 384, 384, 896 logn 8
   'h1000140001800034008,  //  418 split 320, 384, 832 logn 8
   'h4390000900000000100,  //  419 shift_right NODE, NODE, 1
   'h4c001e8000000000000,  //  420 call 488, 0, 0
   'h4090000900009000000,  //  421 plus NODE, NODE, NODE
   'h1100180001400054008,  //  422 merge 384, 320, 1344 logn 8
   'h4d00000000000000000,  //  423 return 0, 0, 0
   // bad_key(none)
   'h4c001c1000000000000,  //  424 call 449, 0, 0
   'h4e00000000060000000,  //  425 finish 0, 6, 0
   // _fill_scratch_with_offset
   'h2000500000250000006,  //  426 fill 1280, 37, 0 logn 6
   'h40a0000000060000000,  //  427 plus LEVEL, 6, 0
   'h49001b1a00002000000,  //  428 jump_unless_below 433, LEVEL, LOGN
   'h42d000000001affff00,  //  429 shift_left Y, 1, LEVEL-1
   'h06d05000050000000a0,  //  430 copy Y+1280, 1280, 0 logn LEVEL
   'h40a0000a00010000000,  //  431 plus LEVEL, LEVEL+1, 0
   'h4b001ada00002000000,  //  432 jump_unless_equal 429, LEVEL, LOGN
   'h4d00000000000000000,  //  433 return 0, 0, 0
   // _measure
   'h0300200002000000020,  //  434 ntt 512, 512, 0 logn LOGN
   'h1400200002000040020,  //  435 mulq 512, 512, 1024 logn LOGN
   'h0400200002000000020,  //  436 intt 512, 512, 0 logn LOGN
   'h2b00000000db0000000,  //  437 restore 0, 219, 0
   'h3200000002000000020,  //  438 distance 0, 512, 0 logn LOGN
   'h3800000000000000020,  //  439 judge 0, 0, 0 logn LOGN
   'h4a001bac00000000200,  //  440 jump_if_equal 442, X, 2
   'h4d00000000000000000,  //  441 return 0, 0, 0
   // bad_key(fault)
   'h4c001c1000000000000,  //  442 call 449, 0, 0
   'h4e00000000060000800,  //  443 finish 0, 6, 8
   // wipe_descent
   'h4d00000000000000000,  //  444 return 0, 0, 0
   // absent_operation(none)
   'h4c001c1000000000000,  //  445 call 449, 0, 0
   'h4e00000000020000000,  //  446 finish 0, 2, 0
   // unknown_operation(none)
   'h4c001c1000000000000,  //  447 call 449, 0, 0
   'h4e00000000010000000,  //  448 finish 0, 1, 0
   // after_refusal
   'h4b001c4100000002f00,  //  449 jump_unless_equal 452, OPERATION, 47
   'h2000000000000000008,  //  450 fill 0, 0, 0 logn 8
   'h4c00190000000000000,  //  451 call 400, 0, 0
   'h4b001c7100000003000,  //  452 jump_unless_equal 455, OPERATION, 48
   'h2000000000000000008,  //  453 fill 0, 0, 0 logn 8
   'h4c00190000000000000,  //  454 call 400, 0, 0
   'h4b001ca100000003400,  //  455 jump_unless_equal 458, OPERATION, 52
   'h2000000000000000008,  //  456 fill 0, 0, 0 logn 8
   'h4c00190000000000000,  //  457 call 400, 0, 0
   'h4d00000000000000000,  //  458 return 0, 0, 0
   // bad_size(none)
   'h4c001c1000000000000,  //  459 call 449, 0, 0
   'h4e00000000030000000,  //  460 finish 0, 3, 0
   // fold_and_compare
   'h40a0000200000000000,  //  461 plus LEVEL, LOGN, 0
   'h4a001d3a00000000100,  //  462 jump_if_equal 467, LEVEL, 1
   'h40a0000affff0000000,  //  463 plus LEVEL, LEVEL-1, 0
   'h42d000000001affff00,  //  464 shift_left Y, 1, LEVEL-1
   'h070050000500d0500a0,  //  465 add 1280, 1280, Y+1280 logn LEVEL
   'h4b001cfa00000000100,  //  466 jump_unless_equal 463, LEVEL, 1
   'h080050000500000f901,  //  467 sub 1280, 1280, 249 logn 1
   'h2200000005000000003,  //  468 peek 0, 1280, 0 logn 3
   'h4d00000000000000000,  //  469 return 0, 0, 0
   // require_small
   'h1500500500000000020,  //  470 tofloat 1280, A, 0 logn LOGN
   'h20000f9000260000001,  //  471 fill 249, 38, 0 logn 1
   'h0e0050000500000f920,  //  472 mulconst 1280, 1280, 249 logn LOGN
   'h1600500005000000020,  //  473 toint 1280, 1280, 0 logn LOGN
   'h1500500005000000020,  //  474 tofloat 1280, 1280, 0 logn LOGN
   'h0d00500005000000020,  //  475 mulselfadj 1280, 1280, 0 logn LOGN
   'h20000f9000000000001,  //  476 fill 249, 0, 0 logn 1
   'h4c001cd000000000000,  //  477 call 461, 0, 0
   'h4a001a8c000007ff800,  //  478 jump_if_equal 424, X, 32760
   'h4d00000000000000000,  //  479 return 0, 0, 0
   // ldl
   'h0d00500500000000020,  //  480 mulselfadj 1280, A, 0 logn LOGN
   'h2600500005000000020,  //  481 invert 1280, 1280, 0 logn LOGN
   'h0f00500500000050020,  //  482 mulautoadj 1280, A, 1280 logn LOGN
   'h0c00500600000050020,  //  483 muladj 1280, B, 1280 logn LOGN
   'h0c60000005006000020,  //  484 muladj B, 1280, B logn LOGN
   'h0840000400006000020,  //  485 sub DST, DST, B logn LOGN
   'h0a60000005000000020,  //  486 adj B, 1280, 0 logn LOGN
   'h4d00000000000000000,  //  487 return 0, 0, 0
   // sample(7)
   'h1000120003400032007,  //  488 split 288, 832, 800 logn 7
   'h4090000900007000000,  //  489 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  490 shift_right NODE, NODE, 1
   'h4c001f8000000000000,  //  491 call 504, 0, 0
   'h4090000900009000000,  //  492 plus NODE, NODE, NODE
   'h4190000900007000000,  //  493 minus NODE, NODE, WORDS
   'h1100540001200052007,  //  494 merge 1344, 288, 1312 logn 7
   'h0800340003400054007,  //  495 sub 832, 832, 1344 logn 7
   'h0b003400034090f0007,  //  496 mul 832, 832, NODE+3840 logn 7
   'h0700140001400034007,  //  497 add 320, 320, 832 logn 7
   'h1000120001400032007,  //  498 split 288, 320, 800 logn 7
   'h4390000900000000100,  //  499 shift_right NODE, NODE, 1
   'h4c001f8000000000000,  //  500 call 504, 0, 0
   'h4090000900009000000,  //  501 plus NODE, NODE, NODE
   'h1100140001200052007,  //  502 merge 320, 288, 1312 logn 7
   'h4d00000000000000000,  //  503 return 0, 0, 0
   // sample(6)
   'h1000110003200031006,  //  504 split 272, 800, 784 logn 6
   'h4090000900007000000,  //  505 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  506 shift_right NODE, NODE, 1
   'h4c00208000000000000,  //  507 call 520, 0, 0
   'h4090000900009000000,  //  508 plus NODE, NODE, NODE
   'h4190000900007000000,  //  509 minus NODE, NODE, WORDS
   'h1100520001100051006,  //  510 merge 1312, 272, 1296 logn 6
   'h0800320003200052006,  //  511 sub 800, 800, 1312 logn 6
   'h0b003200032090e0006,  //  512 mul 800, 800, NODE+3584 logn 6
   'h0700120001200032006,  //  513 add 288, 288, 800 logn 6
   'h1000110001200031006,  //  514 split 272, 288, 784 logn 6
   'h4390000900000000100,  //  515 shift_right NODE, NODE, 1
   'h4c00208000000000000,  //  516 call 520, 0, 0
   'h4090000900009000000,  //  517 plus NODE, NODE, NODE
   'h1100120001100051006,  //  518 merge 288, 272, 1296 logn 6
   'h4d00000000000000000,  //  519 return 0, 0, 0
   // sample(5)
   'h1000108003100030805,  //  520 split 264, 784, 776 logn 5
   'h4090000900007000000,  //  521 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  522 shift_right NODE, NODE, 1
   'h4c00218000000000000,  //  523 call 536, 0, 0
   'h4090000900009000000,  //  524 plus NODE, NODE, NODE
   'h4190000900007000000,  //  525 minus NODE, NODE, WORDS
   'h1100510001080050805,  //  526 merge 1296, 264, 1288 logn 5
   'h0800310003100051005,  //  527 sub 784, 784, 1296 logn 5
   'h0b003100031090d0005,  //  528 mul 784, 784, NODE+3328 logn 5
   'h0700110001100031005,  //  529 add 272, 272, 784 logn 5
   'h1000108001100030805,  //  530 split 264, 272, 776 logn 5
   'h4390000900000000100,  //  531 shift_right NODE, NODE, 1
   'h4c00218000000000000,  //  532 call 536, 0, 0
   'h4090000900009000000,  //  533 plus NODE, NODE, NODE
   'h1100110001080050805,  //  534 merge 272, 264, 1288 logn 5
   'h4d00000000000000000,  //  535 return 0, 0, 0
   // sample(4)
   'h1000104003080030404,  //  536 split 260, 776, 772 logn 4
   'h4090000900007000000,  //  537 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  538 shift_right NODE, NODE, 1
   'h2a90000001040080020,  //  539 sample_8 NODE, 260, 2048 logn LOGN
   'h4090000900009000000,  //  540 plus NODE, NODE, NODE
   'h4190000900007000000,  //  541 minus NODE, NODE, WORDS
   'h1100508001040050404,  //  542 merge 1288, 260, 1284 logn 4
   'h0800308003080050804,  //  543 sub 776, 776, 1288 logn 4
   'h0b003080030890c0004,  //  544 mul 776, 776, NODE+3072 logn 4
   'h0700108001080030804,  //  545 add 264, 264, 776 logn 4
   'h1000104001080030404,  //  546 split 260, 264, 772 logn 4
   'h4390000900000000100,  //  547 shift_right NODE, NODE, 1
   'h2a90000001040080020,  //  548 sample_8 NODE, 260, 2048 logn LOGN
   'h4090000900009000000,  //  549 plus NODE, NODE, NODE
   'h1100108001040050404,  //  550 merge 264, 260, 1284 logn 4
   'h4d00000000000000000   //  551 return 0, 0, 0
};

Firmware#(552, 7) signer512Firmware =
   Firmware { instructions: instructions, usedRegisters: 'hffff,
              usedOpcodes: 'h7f1f01fffdf7007bfffe };

endpackage
