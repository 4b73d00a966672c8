// The program of `signer512`, and its memory.
// Generated from sw/firmware by its generate.py. Do not edit.
package Signer512Program;

import Firmware :: *;

export Signer512Length, signer512Firmware, signer512Memory;

typedef 607 Signer512Length;

MemoryMap signer512Memory = MemoryMap {
   words: 4608, largestLogn: 9,
   mailboxStart: 0, mailboxEnd: 128,
   keyStart: 128, keyEnd: 4608
};

InstructionBits instructions[607] = {
   // main
   'h4b0000d100000003300,  //    0 jump_unless_equal 13, OPERATION, 51
   'h4040000f00000000000,  //    1 plus DST, MESSAGE, 0
   'h40f0000000000000000,  //    2 plus MESSAGE, 0, 0
   'h4a000de400000000000,  //    3 jump_if_equal 222, DST, 0
   'h49000e0600000080100,  //    4 jump_unless_below 224, B, 2049
   'h40f0000400000000000,  //    5 plus MESSAGE, DST, 0
   'h4050000000d70000000,  //    6 plus A, 215, 0
   'h4900009f00000001000,  //    7 jump_unless_below 9, MESSAGE, 16
   'h4050000000d70000000,  //    8 plus A, 215, 0
   'h2a00000500000000000,  //    9 restore 0, A, 0
   'h2d00000000006000000,  //   10 absorb 0, 0, B
   'h2b50000000000000000,  //   11 save A, 0, 0
   'h4e00000000000000000,  //   12 finish 0, 0, 0
   'h4b00015100000003200,  //   13 jump_unless_equal 21, OPERATION, 50
   'h40f0000000000000000,  //   14 plus MESSAGE, 0, 0
   'h4c000e2000000000000,  //   15 call 226, 0, 0
   'h2c00000000000000000,  //   16 clear 0, 0, 0
   'h2d00000000000002901,  //   17 absorb 0, 0, 41 logn 1
   'h2b000d7000000000000,  //   18 save 215, 0, 0
   'h40f0000200000000000,  //   19 plus MESSAGE, LOGN, 0
   'h4e00000000000000000,  //   20 finish 0, 0, 0
   'h4b0002b100000003500,  //   21 jump_unless_equal 43, OPERATION, 53
   'h4040000f00000000000,  //   22 plus DST, MESSAGE, 0
   'h40f0000000000000000,  //   23 plus MESSAGE, 0, 0
   'h49000de4ffff0000f00,  //   24 jump_unless_below 222, DST-1, 15
   'h4c000f4000000000000,  //   25 call 244, 0, 0
   'h4b000fcd00000000000,  //   26 jump_unless_equal 252, Y, 0
   'h49000fe2fff70000100,  //   27 jump_unless_below 254, LOGN-9, 1
   'h40d0000003810000000,  //   28 plus Y, 897, 0
   'h4b000fc60000d000000,  //   29 jump_unless_equal 252, B, Y
   'h4b00100200004000000,  //   30 jump_unless_equal 256, LOGN, DST
   'h3100400000000e00120,  //   31 unpack 1024, 0, 57345 logn LOGN
   'h4a000fcc00000000000,  //   32 jump_if_equal 252, X, 0
   'h0300400004000000020,  //   33 ntt 1024, 1024, 0 logn LOGN
   'h4c00102000000000000,  //   34 call 258, 0, 0
   'h2a00000000d70000000,  //   35 restore 0, 215, 0
   'h2e00000000000000000,  //   36 pad 0, 0, 0
   'h3000400000000000020,  //   37 point 1024, 0, 0 logn LOGN
   'h1300200004000020020,  //   38 subq 512, 1024, 512 logn LOGN
   'h3500000002000000120,  //   39 norm 0, 512, 1 logn LOGN
   'h4b00107c00000000000,  //   40 jump_unless_equal 263, X, 0
   'h4e0600d000000000000,  //   41 finish 24589, 0, 0
   'h4e00000000000000000,  //   42 finish 0, 0, 0
   'h4b00035100000002f00,  //   43 jump_unless_equal 53, OPERATION, 47
   'h4c00109000000000000,  //   44 call 265, 0, 0
   'h49000e0600000080100,  //   45 jump_unless_below 224, B, 2049
   'h4050000000010000000,  //   46 plus A, 1, 0
   'h4c0010f000000000000,  //   47 call 271, 0, 0
   'h2000000000000000008,  //   48 fill 0, 0, 0 logn 8
   'h40e0000e00006000000,  //   49 plus POOL, POOL, B
   'h490003400021e000000,  //   50 jump_unless_below 52, 33, POOL
   'h40e0000000210000000,  //   51 plus POOL, 33, 0
   'h4e00000000000000000,  //   52 finish 0, 0, 0
   'h4b00058100000003000,  //   53 jump_unless_equal 88, OPERATION, 48
   'h4c00109000000000000,  //   54 call 265, 0, 0
   'h4b00115800000000000,  //   55 jump_unless_equal 277, KEY, 0
   'h4c000f4000000000000,  //   56 call 244, 0, 0
   'h4b000fcd00000005000,  //   57 jump_unless_equal 252, Y, 80
   'h49000fe2fff70000100,  //   58 jump_unless_below 254, LOGN-9, 1
   'h40d0000005010000000,  //   59 plus Y, 1281, 0
   'h4b000fc60000d000000,  //   60 jump_unless_equal 252, B, Y
   'h40d0000060010000000,  //   61 plus Y, 24577, 0
   'h310010000000d000020,  //   62 unpack 256, 0, Y logn LOGN
   'h4a000fcc00000000000,  //   63 jump_if_equal 252, X, 0
   'h40d0000061810000000,  //   64 plus Y, 24961, 0
   'h310020000000d000020,  //   65 unpack 512, 0, Y logn LOGN
   'h4a000fcc00000000000,  //   66 jump_if_equal 252, X, 0
   'h40d0000083010000000,  //   67 plus Y, 33537, 0
   'h310030000000d000020,  //   68 unpack 768, 0, Y logn LOGN
   'h4a000fcc00000000000,  //   69 jump_if_equal 252, X, 0
   'h4c00117000000000000,  //   70 call 279, 0, 0
   'h4c0011a000000000000,  //   71 call 282, 0, 0
   'h2000080000000000007,  //   72 fill 128, 0, 0 logn 7
   'h2100080200000000001,  //   73 store 128, LOGN, 0 logn 1
   'h0400500008000000020,  //   74 intt 1280, 2048, 0 logn LOGN
   'h3300080005000000020,  //   75 pack 128, 1280, 0 logn LOGN
   'h4c00137000000000000,  //   76 call 311, 0, 0
   'h4040000008000000000,  //   77 plus DST, 2048, 0
   'h4c0014c000000000000,  //   78 call 332, 0, 0
   'h4050000000020000000,  //   79 plus A, 2, 0
   'h4060000005010000000,  //   80 plus B, 1281, 0
   'h4c0010f000000000000,  //   81 call 271, 0, 0
   'h2000000000000000008,  //   82 fill 0, 0, 0 logn 8
   'h4c001a1000000000000,  //   83 call 417, 0, 0
   'h0600000000800000007,  //   84 copy 0, 128, 0 logn 7
   'h4060000003810000000,  //   85 plus B, 897, 0
   'h4e60000000000000000,  //   86 finish B, 0, 0
   'h4e00000000000000000,  //   87 finish 0, 0, 0
   'h4b0006a100000003100,  //   88 jump_unless_equal 106, OPERATION, 49
   'h40f0000000000000000,  //   89 plus MESSAGE, 0, 0
   'h4a001a3e00000000000,  //   90 jump_if_equal 419, POOL, 0
   'h4a001a3800000000000,  //   91 jump_if_equal 419, KEY, 0
   'h4b001a5e00000002100,  //   92 jump_unless_equal 421, POOL, 33
   'h49001a7500000000200,  //   93 jump_unless_below 423, A, 2
   'h40f0000500100000000,  //   94 plus MESSAGE, A+16, 0
   'h4050000500030000000,  //   95 plus A, A+3, 0
   'h4060000000000000000,  //   96 plus B, 0, 0
   'h4c0010f000000000000,  //   97 call 271, 0, 0
   'h2a00000000ca0000000,  //   98 restore 0, 202, 0
   'h2e00000000000000000,  //   99 pad 0, 0, 0
   'h2f000c0000000002901,  //  100 squeeze 192, 0, 41 logn 1
   'h2f000c4000000002000,  //  101 squeeze 196, 0, 32
   'h2c00000000000000000,  //  102 clear 0, 0, 0
   'h2d00000000c00002901,  //  103 absorb 0, 192, 41 logn 1
   'h2b000d7000000000000,  //  104 save 215, 0, 0
   'h4e00000000000000000,  //  105 finish 0, 0, 0
   'h4b000c9100000003400,  //  106 jump_unless_equal 201, OPERATION, 52
   'h4040000f00000000000,  //  107 plus DST, MESSAGE, 0
   'h40f0000000000000000,  //  108 plus MESSAGE, 0, 0
   'h48000de400000001000,  //  109 jump_if_below 222, DST, 16
   'h4020000800000000000,  //  110 plus LOGN, KEY, 0
   'h4c00117000000000000,  //  111 call 279, 0, 0
   'h4c001a9000000000000,  //  112 call 425, 0, 0
   'h2f000c6000000004000,  //  113 squeeze 198, 0, 64
   'h2c00000000000000000,  //  114 clear 0, 0, 0
   'h2d00000000c40006000,  //  115 absorb 0, 196, 96
   'h2e00000000000000000,  //  116 pad 0, 0, 0
   'h2b000e4000000000000,  //  117 save 228, 0, 0
   'h40b0000000000000000,  //  118 plus COUNT, 0, 0
   'h4a001acb00000004000,  //  119 jump_if_equal 428, COUNT, 64
   'h40b0000b00010000000,  //  120 plus COUNT, COUNT+1, 0
   'h4c001a9000000000000,  //  121 call 425, 0, 0
   'h3000100000000000020,  //  122 point 256, 0, 0 logn LOGN
   'h20000f4200000000001,  //  123 fill 244, LOGN, 0 logn 1
   'h2a00000000e40000000,  //  124 restore 0, 228, 0
   'h2f000f1000000003800,  //  125 squeeze 241, 0, 56
   'h2700000000f10000000,  //  126 seed 0, 241, 0
   'h2b000e4000000000000,  //  127 save 228, 0, 0
   'h1570100001000000020,  //  128 tofloat WORDS+256, 256, 0 logn LOGN
   'h0170100701000000020,  //  129 fft WORDS+256, WORDS+256, 0 logn LOGN
   'h0b70300701000060020,  //  130 mul WORDS+768, WORDS+256, 1536 logn LOGN
   'h0b70100701000070020,  //  131 mul WORDS+256, WORDS+256, 1792 logn LOGN
   'h20000f50000b0000001,  //  132 fill 245, 11, 0 logn 1
   'h0e7030070300000f520,  //  133 mulconst WORDS+768, WORDS+768, 245 logn LOGN
   'h20000f50000c0000001,  //  134 fill 245, 12, 0 logn 1
   'h0e7010070100000f520,  //  135 mulconst WORDS+256, WORDS+256, 245 logn LOGN
   'h20000f70000d0000001,  //  136 fill 247, 13, 0 logn 1
   'h20000f80000e0000001,  //  137 fill 248, 14, 0 logn 1
   'h20000f90000f0000001,  //  138 fill 249, 15, 0 logn 1
   'h4090000000000000000,  //  139 plus NODE, 0, 0
   'h1000180004000038009,  //  140 split 384, 1024, 896 logn 9
   'h4090000900007000000,  //  141 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  142 shift_right NODE, NODE, 1
   'h4c001ae000000000000,  //  143 call 430, 0, 0
   'h4090000900009000000,  //  144 plus NODE, NODE, NODE
   'h4190000900007000000,  //  145 minus NODE, NODE, WORDS
   'h1100300001800058009,  //  146 merge 768, 384, 1408 logn 9
   'h0800400004000030009,  //  147 sub 1024, 1024, 768 logn 9
   'h0b00400004009110009,  //  148 mul 1024, 1024, NODE+4352 logn 9
   'h0700200002000040009,  //  149 add 512, 512, 1024 logn 9
   'h0600400003000000020,  //  150 copy 1024, 768, 0 logn LOGN
   'h1000180002000038009,  //  151 split 384, 512, 896 logn 9
   'h4390000900000000100,  //  152 shift_right NODE, NODE, 1
   'h4c001ae000000000000,  //  153 call 430, 0, 0
   'h4090000900009000000,  //  154 plus NODE, NODE, NODE
   'h1100200001800058009,  //  155 merge 512, 384, 1408 logn 9
   'h0b00100701000060020,  //  156 mul 256, WORDS+256, 1536 logn LOGN
   'h0b70300703000070020,  //  157 mul WORDS+768, WORDS+768, 1792 logn LOGN
   'h0700100001007030020,  //  158 add 256, 256, WORDS+768 logn LOGN
   'h0200100001000000020,  //  159 ifft 256, 256, 0 logn LOGN
   'h0900100001000000020,  //  160 neg 256, 256, 0 logn LOGN
   'h1600100001000000020,  //  161 toint 256, 256, 0 logn LOGN
   'h2200000001000000003,  //  162 peek 0, 256, 0 logn 3
   'h4a001acc000007ff800,  //  163 jump_if_equal 428, X, 32760
   'h2000500000100000020,  //  164 fill 1280, 16, 0 logn LOGN
   'h1500100001000000020,  //  165 tofloat 256, 256, 0 logn LOGN
   'h0700100001000050020,  //  166 add 256, 256, 1280 logn LOGN
   'h1600100001000000020,  //  167 toint 256, 256, 0 logn LOGN
   'h1600500005000000020,  //  168 toint 1280, 1280, 0 logn LOGN
   'h1300100001000050020,  //  169 subq 256, 256, 1280 logn LOGN
   'h4c001a9000000000000,  //  170 call 425, 0, 0
   'h3000300000000000020,  //  171 point 768, 0, 0 logn LOGN
   'h3100400000800e00120,  //  172 unpack 1024, 128, 57345 logn LOGN
   'h4a000fcc00000000000,  //  173 jump_if_equal 252, X, 0
   'h0300400004000000020,  //  174 ntt 1024, 1024, 0 logn LOGN
   'h0600200001000000020,  //  175 copy 512, 256, 0 logn LOGN
   'h4c00102000000000000,  //  176 call 258, 0, 0
   'h1300200003000020020,  //  177 subq 512, 768, 512 logn LOGN
   'h3500000002000000120,  //  178 norm 0, 512, 1 logn LOGN
   'h4a001bec00000000200,  //  179 jump_if_equal 446, X, 2
   'h4060000000000000000,  //  180 plus B, 0, 0
   'h4b000c0c00000000000,  //  181 jump_unless_equal 192, X, 0
   'h2000000000000000008,  //  182 fill 0, 0, 0 logn 8
   'h0600000000c00000002,  //  183 copy 0, 192, 0 logn 2
   'h0600002000c20000001,  //  184 copy 2, 194, 0 logn 1
   'h2100000200300000001,  //  185 store 0, LOGN+48, 0 logn 1
   'h3400000001000000020,  //  186 compress 0, 256, 0 logn LOGN
   'h4060000c00000000000,  //  187 plus B, X, 0
   'h4b000c0400000001100,  //  188 jump_unless_equal 192, DST, 17
   'h40600000029a0000000,  //  189 plus B, 666, 0
   'h48000c0cffff6000000,  //  190 jump_if_below 192, X-1, B
   'h4060000000000000000,  //  191 plus B, 0, 0
   'h4a00077600000000000,  //  192 jump_if_equal 119, B, 0
   'h4c000e2000000000000,  //  193 call 226, 0, 0
   'h4c00102000000000000,  //  194 call 258, 0, 0
   'h1300200003000020020,  //  195 subq 512, 768, 512 logn LOGN
   'h3500000002000000120,  //  196 norm 0, 512, 1 logn LOGN
   'h4b001bec00000000000,  //  197 jump_unless_equal 446, X, 0
   'h4c001a1000000000000,  //  198 call 417, 0, 0
   'h4e60000000000000000,  //  199 finish B, 0, 0
   'h4e00000000000000000,  //  200 finish 0, 0, 0
   'h4b000db100000000500,  //  201 jump_unless_equal 219, OPERATION, 5
   'h4080000000000000000,  //  202 plus KEY, 0, 0
   'h40e0000000000000000,  //  203 plus POOL, 0, 0
   'h40f0000000000000000,  //  204 plus MESSAGE, 0, 0
   'h40b0000000000000000,  //  205 plus COUNT, 0, 0
   'h40c0000000000000000,  //  206 plus X, 0, 0
   'h40d0000000000000000,  //  207 plus Y, 0, 0
   'h2000500000110000003,  //  208 fill 1280, 17, 0 logn 3
   'h20000f5000120000001,  //  209 fill 245, 18, 0 logn 1
   'h2c00000000000000000,  //  210 clear 0, 0, 0
   'h2e00000000000000000,  //  211 pad 0, 0, 0
   'h2f000fb000000000100,  //  212 squeeze 251, 0, 1
   'h2700000005000000000,  //  213 seed 0, 1280, 0
   'h28000fb00500000f500,  //  214 sample_re 251, 1280, 245
   'h2400500005000050001,  //  215 quotient 1280, 1280, 1280 logn 1
   'h3500000005000000001,  //  216 norm 0, 1280, 0 logn 1
   'h0500000000000000000,  //  217 zeroize 0, 0, 0
   'h4e00000000000000000,  //  218 finish 0, 0, 0
   'h48001c01ffff0001600,  //  219 jump_if_below 448, OPERATION-1, 22
   'h48001c01ffe00001600,  //  220 jump_if_below 448, OPERATION-32, 22
   'h4a001c2000000000000,  //  221 jump_if_equal 450, 0, 0
   // bad_signature(not_begun)
   'h4c001c4000000000000,  //  222 call 452, 0, 0
   'h4e00000000070000400,  //  223 finish 0, 7, 4
   // bad_size(too_long)
   'h4c001c4000000000000,  //  224 call 452, 0, 0
   'h4e00000000030000700,  //  225 finish 0, 3, 7
   // decode_signature
   'h4c000f4000000000000,  //  226 call 244, 0, 0
   'h4b000ead00000005000,  //  227 jump_unless_equal 234, Y, 80
   'h49000fe2fff70000100,  //  228 jump_unless_below 254, LOGN-9, 1
   'h40d0000003290000000,  //  229 plus Y, 809, 0
   'h4b001a760000d000000,  //  230 jump_unless_equal 423, B, Y
   'h3100200000000c02920,  //  231 unpack 512, 0, 49193 logn LOGN
   'h4a001a7c00000000000,  //  232 jump_if_equal 423, X, 0
   'h4d00000000000000000,  //  233 return 0, 0, 0
   'h4b001a7d00000003000,  //  234 jump_unless_equal 423, Y, 48
   'h49000fe2fff70000100,  //  235 jump_unless_below 254, LOGN-9, 1
   'h49000e0600000080100,  //  236 jump_unless_below 224, B, 2049
   'h49001a7000296000000,  //  237 jump_unless_below 423, 41, B
   'h3200200000006000020,  //  238 decompress 512, 0, B logn LOGN
   'h4a001a7c00000000000,  //  239 jump_if_equal 423, X, 0
   'h4b000f3c00000000200,  //  240 jump_unless_equal 243, X, 2
   'h40d00000029a0000000,  //  241 plus Y, 666, 0
   'h4b001a760000d000000,  //  242 jump_unless_equal 423, B, Y
   'h4d00000000000000000,  //  243 return 0, 0, 0
   // _read_header
   'h2200000000000000000,  //  244 peek 0, 0, 0
   'h4420000c00000000f00,  //  245 mask LOGN, X, 15
   'h44d0000c0000000f000,  //  246 mask Y, X, 240
   'h48000f92ffff0000a00,  //  247 jump_if_below 249, LOGN-1, 10
   'h40d00000ffff0000000,  //  248 plus Y, -1, 0
   'h4b000fb600000000000,  //  249 jump_unless_equal 251, B, 0
   'h40d00000ffff0000000,  //  250 plus Y, -1, 0
   'h4d00000000000000000,  //  251 return 0, 0, 0
   // bad_key(encoding)
   'h4c001c4000000000000,  //  252 call 452, 0, 0
   'h4e00000000060000500,  //  253 finish 0, 6, 5
   // bad_size(degree)
   'h4c001c4000000000000,  //  254 call 452, 0, 0
   'h4e00000000030000600,  //  255 finish 0, 3, 6
   // bad_signature(degree)
   'h4c001c4000000000000,  //  256 call 452, 0, 0
   'h4e00000000070000600,  //  257 finish 0, 7, 6
   // multiply_by_public_key
   'h3500000002000000020,  //  258 norm 0, 512, 0 logn LOGN
   'h0300200002000000020,  //  259 ntt 512, 512, 0 logn LOGN
   'h1400200002000040020,  //  260 mulq 512, 512, 1024 logn LOGN
   'h0400200002000000020,  //  261 intt 512, 512, 0 logn LOGN
   'h4d00000000000000000,  //  262 return 0, 0, 0
   // bad_signature(none)
   'h4c001c4000000000000,  //  263 call 452, 0, 0
   'h4e00000000070000000,  //  264 finish 0, 7, 0
   // _seal
   'h4b0010ee00000000000,  //  265 jump_unless_equal 270, POOL, 0
   'h40e0000000010000000,  //  266 plus POOL, 1, 0
   'h4080000000000000000,  //  267 plus KEY, 0, 0
   'h2c00000000000000000,  //  268 clear 0, 0, 0
   'h2b000ca000000000000,  //  269 save 202, 0, 0
   'h4d00000000000000000,  //  270 return 0, 0, 0
   // stir
   'h21000c3500006000004,  //  271 store 195, A, B logn 4
   'h2a00000000ca0000000,  //  272 restore 0, 202, 0
   'h2d00000000c30000400,  //  273 absorb 0, 195, 4
   'h2d00000000006000000,  //  274 absorb 0, 0, B
   'h2b000ca000000000000,  //  275 save 202, 0, 0
   'h4d00000000000000000,  //  276 return 0, 0, 0
   // bad_key(sealed)
   'h4c001c4000000000000,  //  277 call 452, 0, 0
   'h4e00000000060000200,  //  278 finish 0, 6, 2
   // take_size
   'h49001ce2ffff0000a00,  //  279 jump_unless_below 462, LOGN-1, 10
   'h4270000000012ffff00,  //  280 shift_left WORDS, 1, LOGN-1
   'h4d00000000000000000,  //  281 return 0, 0, 0
   // divide_g_by_f
   'h2000500000100000020,  //  282 fill 1280, 16, 0 logn LOGN
   'h1500900001000000020,  //  283 tofloat 2304, 256, 0 logn LOGN
   'h0700900009000050020,  //  284 add 2304, 2304, 1280 logn LOGN
   'h1600900009000000020,  //  285 toint 2304, 2304, 0 logn LOGN
   'h1600500005000000020,  //  286 toint 1280, 1280, 0 logn LOGN
   'h1300900009000050020,  //  287 subq 2304, 2304, 1280 logn LOGN
   'h0300900009000000020,  //  288 ntt 2304, 2304, 0 logn LOGN
   'h1400800009000090020,  //  289 mulq 2048, 2304, 2304 logn LOGN
   'h40b00000000c0000000,  //  290 plus COUNT, 12, 0
   'h1400800008000080020,  //  291 mulq 2048, 2048, 2048 logn LOGN
   'h1400800008000090020,  //  292 mulq 2048, 2048, 2304 logn LOGN
   'h40b0000bffff0000000,  //  293 plus COUNT, COUNT-1, 0
   'h4b00123b00000000000,  //  294 jump_unless_equal 291, COUNT, 0
   'h1400500008000090020,  //  295 mulq 1280, 2048, 2304 logn LOGN
   'h0400500005000000020,  //  296 intt 1280, 1280, 0 logn LOGN
   'h1500500005000000020,  //  297 tofloat 1280, 1280, 0 logn LOGN
   'h0d00500005000000020,  //  298 mulselfadj 1280, 1280, 0 logn LOGN
   'h20000f50000d0000001,  //  299 fill 245, 13, 0 logn 1
   'h4c001d0000000000000,  //  300 call 464, 0, 0
   'h4b001acc00000000000,  //  301 jump_unless_equal 428, X, 0
   'h2000500000100000020,  //  302 fill 1280, 16, 0 logn LOGN
   'h1500900002000000020,  //  303 tofloat 2304, 512, 0 logn LOGN
   'h0700900009000050020,  //  304 add 2304, 2304, 1280 logn LOGN
   'h1600900009000000020,  //  305 toint 2304, 2304, 0 logn LOGN
   'h1600500005000000020,  //  306 toint 1280, 1280, 0 logn LOGN
   'h1300900009000050020,  //  307 subq 2304, 2304, 1280 logn LOGN
   'h0300900009000000020,  //  308 ntt 2304, 2304, 0 logn LOGN
   'h1400800008000090020,  //  309 mulq 2048, 2048, 2304 logn LOGN
   'h4d00000000000000000,  //  310 return 0, 0, 0
   // recover_large_g
   'h2000500000100000020,  //  311 fill 1280, 16, 0 logn LOGN
   'h1500900003000000020,  //  312 tofloat 2304, 768, 0 logn LOGN
   'h0700900009000050020,  //  313 add 2304, 2304, 1280 logn LOGN
   'h1600900009000000020,  //  314 toint 2304, 2304, 0 logn LOGN
   'h1600500005000000020,  //  315 toint 1280, 1280, 0 logn LOGN
   'h1300900009000050020,  //  316 subq 2304, 2304, 1280 logn LOGN
   'h0300900009000000020,  //  317 ntt 2304, 2304, 0 logn LOGN
   'h1400900008000090020,  //  318 mulq 2304, 2048, 2304 logn LOGN
   'h0400900009000000020,  //  319 intt 2304, 2304, 0 logn LOGN
   'h1500900009000000020,  //  320 tofloat 2304, 2304, 0 logn LOGN
   'h20000f50000c0000001,  //  321 fill 245, 12, 0 logn 1
   'h0e0050000900000f520,  //  322 mulconst 1280, 2304, 245 logn LOGN
   'h1600500005000000020,  //  323 toint 1280, 1280, 0 logn LOGN
   'h1500500005000000020,  //  324 tofloat 1280, 1280, 0 logn LOGN
   'h20000f5000130000001,  //  325 fill 245, 19, 0 logn 1
   'h0e0050000500000f520,  //  326 mulconst 1280, 1280, 245 logn LOGN
   'h0800900009000050020,  //  327 sub 2304, 2304, 1280 logn LOGN
   'h1600400009000000020,  //  328 toint 1024, 2304, 0 logn LOGN
   'h4050000004000000000,  //  329 plus A, 1024, 0
   'h4c001d9000000000000,  //  330 call 473, 0, 0
   'h4d00000000000000000,  //  331 return 0, 0, 0
   // make_tree
   'h4080000000000000000,  //  332 plus KEY, 0, 0
   'h4050000002000000000,  //  333 plus A, 512, 0
   'h4c001d9000000000000,  //  334 call 473, 0, 0
   'h1540000002000000020,  //  335 tofloat DST, 512, 0 logn LOGN
   'h0140000400000000020,  //  336 fft DST, DST, 0 logn LOGN
   'h4050000001000000000,  //  337 plus A, 256, 0
   'h4c001d9000000000000,  //  338 call 473, 0, 0
   'h1500600001000000020,  //  339 tofloat 1536, 256, 0 logn LOGN
   'h0100600006000000020,  //  340 fft 1536, 1536, 0 logn LOGN
   'h4050000004000000000,  //  341 plus A, 1024, 0
   'h4c001d9000000000000,  //  342 call 473, 0, 0
   'h1540200004000000020,  //  343 tofloat DST+512, 1024, 0 logn LOGN
   'h0140200402000000020,  //  344 fft DST+512, DST+512, 0 logn LOGN
   'h4050000003000000000,  //  345 plus A, 768, 0
   'h4c001d9000000000000,  //  346 call 473, 0, 0
   'h1500700003000000020,  //  347 tofloat 1792, 768, 0 logn LOGN
   'h0100700007000000020,  //  348 fft 1792, 1792, 0 logn LOGN
   'h0900600006000000020,  //  349 neg 1536, 1536, 0 logn LOGN
   'h0900700007000000020,  //  350 neg 1792, 1792, 0 logn LOGN
   'h0b00500400000070020,  //  351 mul 1280, DST, 1792 logn LOGN
   'h0b00100006004020020,  //  352 mul 256, 1536, DST+512 logn LOGN
   'h0800500005000010020,  //  353 sub 1280, 1280, 256 logn LOGN
   'h0200500005000000020,  //  354 ifft 1280, 1280, 0 logn LOGN
   'h1600500005000000020,  //  355 toint 1280, 1280, 0 logn LOGN
   'h1500500005000000020,  //  356 tofloat 1280, 1280, 0 logn LOGN
   'h20000f5000130000001,  //  357 fill 245, 19, 0 logn 1
   'h20000f6000000000001,  //  358 fill 246, 0, 0 logn 1
   'h11000fa000f5000f601,  //  359 merge 250, 245, 246 logn 1
   'h080050000500000fa01,  //  360 sub 1280, 1280, 250 logn 1
   'h0d00500005000000020,  //  361 mulselfadj 1280, 1280, 0 logn LOGN
   'h20000f5000000000001,  //  362 fill 245, 0, 0 logn 1
   'h4c001d0000000000000,  //  363 call 464, 0, 0
   'h4b001acc00000000000,  //  364 jump_unless_equal 428, X, 0
   'h40a0000200000000000,  //  365 plus LEVEL, LOGN, 0
   'h4290000200000000800,  //  366 shift_left NODE, LOGN, 8
   'h0c00100400004000020,  //  367 muladj 256, DST, DST logn LOGN
   'h0c00500006000060020,  //  368 muladj 1280, 1536, 1536 logn LOGN
   'h0700100001000050020,  //  369 add 256, 256, 1280 logn LOGN
   'h0c90800400004020020,  //  370 muladj NODE+2048, DST, DST+512 logn LOGN
   'h0c00500006000070020,  //  371 muladj 1280, 1536, 1792 logn LOGN
   'h0790800908000050020,  //  372 add NODE+2048, NODE+2048, 1280 logn LOGN
   'h0c70100402004020020,  //  373 muladj WORDS+256, DST+512, DST+512 logn LOGN
   'h0c00500007000070020,  //  374 muladj 1280, 1792, 1792 logn LOGN
   'h0770100701000050020,  //  375 add WORDS+256, WORDS+256, 1280 logn LOGN
   'h4050000001000000000,  //  376 plus A, 256, 0
   'h4060000908000000000,  //  377 plus B, NODE+2048, 0
   'h4040000701000000000,  //  378 plus DST, WORDS+256, 0
   'h4c001e3000000000000,  //  379 call 483, 0, 0
   'h4a00192a00000000100,  //  380 jump_if_equal 402, LEVEL, 1
   'h40900009ff000000000,  //  381 plus NODE, NODE-256, 0
   'h43c000070000afffe00,  //  382 shift_right X, WORDS, LEVEL-2
   'h40b0000c00000000000,  //  383 plus COUNT, X, 0
   'h490018200040b000000,  //  384 jump_unless_below 386, 64, COUNT
   'h40b0000000400000000,  //  385 plus COUNT, 64, 0
   'h4030000bffff0000000,  //  386 plus REPEATS, COUNT-1, 0
   'h42b0000b0000afffe00,  //  387 shift_left COUNT, COUNT, LEVEL-2
   'h40c0000000000000000,  //  388 plus X, 0, 0
   'h4050000c0000c000000,  //  389 plus A, X, X
   'h406000090800c000000,  //  390 plus B, NODE+2048, X
   'h90c03005010060000a0,  //  391 split X+768, A+256, B logn LEVEL batched
   'h40c0000c0000b000000,  //  392 plus X, X, COUNT
   'h4b00185c00007000000,  //  393 jump_unless_equal 389, X, WORDS
   'h0600100003000000020,  //  394 copy 256, 768, 0 logn LOGN
   'h0670100003000000020,  //  395 copy WORDS+256, 768, 0 logn LOGN
   'h4050000001000000000,  //  396 plus A, 256, 0
   'h4060000908000000000,  //  397 plus B, NODE+2048, 0
   'h4040000701000000000,  //  398 plus DST, WORDS+256, 0
   'h4c001e3000000000000,  //  399 call 483, 0, 0
   'h40a0000affff0000000,  //  400 plus LEVEL, LEVEL-1, 0
   'h4b0017da00000000100,  //  401 jump_unless_equal 381, LEVEL, 1
   'h40b0000700000000000,  //  402 plus COUNT, WORDS, 0
   'h490019500040b000000,  //  403 jump_unless_below 405, 64, COUNT
   'h40b0000000400000000,  //  404 plus COUNT, 64, 0
   'h4030000bffff0000000,  //  405 plus REPEATS, COUNT-1, 0
   'h40c0000000000000000,  //  406 plus X, 0, 0
   'h406000070100c000000,  //  407 plus B, WORDS+256, X
   'h91c0800c01006000001,  //  408 merge X+2048, X+256, B logn 1 batched
   'h40c0000c0000b000000,  //  409 plus X, X, COUNT
   'h4b00197c00007000000,  //  410 jump_unless_equal 407, X, WORDS
   'h2500800008000000020,  //  411 root 2048, 2048, 0 logn LOGN
   'h20000f52001d0000001,  //  412 fill 245, LOGN+29, 0 logn 1
   'h0e0080000800000f520,  //  413 mulconst 2048, 2048, 245 logn LOGN
   'h2200000000f50000003,  //  414 peek 0, 245, 0 logn 3
   'h4080000200000000000,  //  415 plus KEY, LOGN, 0
   'h4d00000000000000000,  //  416 return 0, 0, 0
   // wipe_work
   'h40f0000000000000000,  //  417 plus MESSAGE, 0, 0
   'h4d00000000000000000,  //  418 return 0, 0, 0
   // bad_key(no_key)
   'h4c001c4000000000000,  //  419 call 452, 0, 0
   'h4e00000000060000300,  //  420 finish 0, 6, 3
   // bad_key(unseeded)
   'h4c001c4000000000000,  //  421 call 452, 0, 0
   'h4e00000000060000100,  //  422 finish 0, 6, 1
   // bad_signature(encoding)
   'h4c001c4000000000000,  //  423 call 452, 0, 0
   'h4e00000000070000500,  //  424 finish 0, 7, 5
   // _flip_message
   'h2a00000000d70000000,  //  425 restore 0, 215, 0
   'h2e00000000000000000,  //  426 pad 0, 0, 0
   'h4d00000000000000000,  //  427 return 0, 0, 0
   // bad_key(none)
   'h4c001c4000000000000,  //  428 call 452, 0, 0
   'h4e00000000060000000,  //  429 finish 0, 6, 0
   // sample(8)
   'h1000140003800034008,  //  430 split 320, 896, 832 logn 8
   'h4090000900007000000,  //  431 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  432 shift_right NODE, NODE, 1
   'h4c001eb000000000000,  //  433 call 491, 0, 0
   'h4090000900009000000,  //  434 plus NODE, NODE, NODE
   'h4190000900007000000,  //  435 minus NODE, NODE, WORDS
   'h1100580001400054008,  //  436 merge 1408, 320, 1344 logn 8
   'h0800380003800058008,  //  437 sub 896, 896, 1408 logn 8
   'h0b00380003809100008,  //  438 mul 896, 896, NODE+4096 logn 8
   'h0700180001800038008,  //  439 add 384, 384, 896 logn 8
   'h1000140001800034008,  //  440 split 320, 384, 832 logn 8
   'h4390000900000000100,  //  441 shift_right NODE, NODE, 1
   'h4c001eb000000000000,  //  442 call 491, 0, 0
   'h4090000900009000000,  //  443 plus NODE, NODE, NODE
   'h1100180001400054008,  //  444 merge 384, 320, 1344 logn 8
   'h4d00000000000000000,  //  445 return 0, 0, 0
   // bad_key(fault)
   'h4c001c4000000000000,  //  446 call 452, 0, 0
   'h4e00000000060000800,  //  447 finish 0, 6, 8
   // absent_operation(none)
   'h4c001c4000000000000,  //  448 call 452, 0, 0
   'h4e00000000020000000,  //  449 finish 0, 2, 0
   // unknown_operation(none)
   'h4c001c4000000000000,  //  450 call 452, 0, 0
   'h4e00000000010000000,  //  451 finish 0, 1, 0
   // after_refusal
   'h4b001c7100000002f00,  //  452 jump_unless_equal 455, OPERATION, 47
   'h2000000000000000008,  //  453 fill 0, 0, 0 logn 8
   'h4c001a1000000000000,  //  454 call 417, 0, 0
   'h4b001ca100000003000,  //  455 jump_unless_equal 458, OPERATION, 48
   'h2000000000000000008,  //  456 fill 0, 0, 0 logn 8
   'h4c001a1000000000000,  //  457 call 417, 0, 0
   'h4b001cd100000003400,  //  458 jump_unless_equal 461, OPERATION, 52
   'h2000000000000000008,  //  459 fill 0, 0, 0 logn 8
   'h4c001a1000000000000,  //  460 call 417, 0, 0
   'h4d00000000000000000,  //  461 return 0, 0, 0
   // bad_size(none)
   'h4c001c4000000000000,  //  462 call 452, 0, 0
   'h4e00000000030000000,  //  463 finish 0, 3, 0
   // fold_and_compare
   'h40a0000200000000000,  //  464 plus LEVEL, LOGN, 0
   'h4a001d6a00000000100,  //  465 jump_if_equal 470, LEVEL, 1
   'h40a0000affff0000000,  //  466 plus LEVEL, LEVEL-1, 0
   'h42d000000001affff00,  //  467 shift_left Y, 1, LEVEL-1
   'h070050000500d0500a0,  //  468 add 1280, 1280, Y+1280 logn LEVEL
   'h4b001d2a00000000100,  //  469 jump_unless_equal 466, LEVEL, 1
   'h080050000500000f501,  //  470 sub 1280, 1280, 245 logn 1
   'h2200000005000000003,  //  471 peek 0, 1280, 0 logn 3
   'h4d00000000000000000,  //  472 return 0, 0, 0
   // require_small
   'h1500500500000000020,  //  473 tofloat 1280, A, 0 logn LOGN
   'h20000f5000280000001,  //  474 fill 245, 40, 0 logn 1
   'h0e0050000500000f520,  //  475 mulconst 1280, 1280, 245 logn LOGN
   'h1600500005000000020,  //  476 toint 1280, 1280, 0 logn LOGN
   'h1500500005000000020,  //  477 tofloat 1280, 1280, 0 logn LOGN
   'h0d00500005000000020,  //  478 mulselfadj 1280, 1280, 0 logn LOGN
   'h20000f5000000000001,  //  479 fill 245, 0, 0 logn 1
   'h4c001d0000000000000,  //  480 call 464, 0, 0
   'h4a001acc000007ff800,  //  481 jump_if_equal 428, X, 32760
   'h4d00000000000000000,  //  482 return 0, 0, 0
   // ldl
   'h0d00500500000000020,  //  483 mulselfadj 1280, A, 0 logn LOGN
   'h2600500005000000020,  //  484 invert 1280, 1280, 0 logn LOGN
   'h0f00500500000050020,  //  485 mulautoadj 1280, A, 1280 logn LOGN
   'h0c00500600000050020,  //  486 muladj 1280, B, 1280 logn LOGN
   'h0c60000005006000020,  //  487 muladj B, 1280, B logn LOGN
   'h0840000400006000020,  //  488 sub DST, DST, B logn LOGN
   'h0a60000005000000020,  //  489 adj B, 1280, 0 logn LOGN
   'h4d00000000000000000,  //  490 return 0, 0, 0
   // sample(7)
   'h1000120003400032007,  //  491 split 288, 832, 800 logn 7
   'h4090000900007000000,  //  492 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  493 shift_right NODE, NODE, 1
   'h4c001fb000000000000,  //  494 call 507, 0, 0
   'h4090000900009000000,  //  495 plus NODE, NODE, NODE
   'h4190000900007000000,  //  496 minus NODE, NODE, WORDS
   'h1100540001200052007,  //  497 merge 1344, 288, 1312 logn 7
   'h0800340003400054007,  //  498 sub 832, 832, 1344 logn 7
   'h0b003400034090f0007,  //  499 mul 832, 832, NODE+3840 logn 7
   'h0700140001400034007,  //  500 add 320, 320, 832 logn 7
   'h1000120001400032007,  //  501 split 288, 320, 800 logn 7
   'h4390000900000000100,  //  502 shift_right NODE, NODE, 1
   'h4c001fb000000000000,  //  503 call 507, 0, 0
   'h4090000900009000000,  //  504 plus NODE, NODE, NODE
   'h1100140001200052007,  //  505 merge 320, 288, 1312 logn 7
   'h4d00000000000000000,  //  506 return 0, 0, 0
   // sample(6)
   'h1000110003200031006,  //  507 split 272, 800, 784 logn 6
   'h4090000900007000000,  //  508 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  509 shift_right NODE, NODE, 1
   'h4c0020b000000000000,  //  510 call 523, 0, 0
   'h4090000900009000000,  //  511 plus NODE, NODE, NODE
   'h4190000900007000000,  //  512 minus NODE, NODE, WORDS
   'h1100520001100051006,  //  513 merge 1312, 272, 1296 logn 6
   'h0800320003200052006,  //  514 sub 800, 800, 1312 logn 6
   'h0b003200032090e0006,  //  515 mul 800, 800, NODE+3584 logn 6
   'h0700120001200032006,  //  516 add 288, 288, 800 logn 6
   'h1000110001200031006,  //  517 split 272, 288, 784 logn 6
   'h4390000900000000100,  //  518 shift_right NODE, NODE, 1
   'h4c0020b000000000000,  //  519 call 523, 0, 0
   'h4090000900009000000,  //  520 plus NODE, NODE, NODE
   'h1100120001100051006,  //  521 merge 288, 272, 1296 logn 6
   'h4d00000000000000000,  //  522 return 0, 0, 0
   // sample(5)
   'h1000108003100030805,  //  523 split 264, 784, 776 logn 5
   'h4090000900007000000,  //  524 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  525 shift_right NODE, NODE, 1
   'h4c0021b000000000000,  //  526 call 539, 0, 0
   'h4090000900009000000,  //  527 plus NODE, NODE, NODE
   'h4190000900007000000,  //  528 minus NODE, NODE, WORDS
   'h1100510001080050805,  //  529 merge 1296, 264, 1288 logn 5
   'h0800310003100051005,  //  530 sub 784, 784, 1296 logn 5
   'h0b003100031090d0005,  //  531 mul 784, 784, NODE+3328 logn 5
   'h0700110001100031005,  //  532 add 272, 272, 784 logn 5
   'h1000108001100030805,  //  533 split 264, 272, 776 logn 5
   'h4390000900000000100,  //  534 shift_right NODE, NODE, 1
   'h4c0021b000000000000,  //  535 call 539, 0, 0
   'h4090000900009000000,  //  536 plus NODE, NODE, NODE
   'h1100110001080050805,  //  537 merge 272, 264, 1288 logn 5
   'h4d00000000000000000,  //  538 return 0, 0, 0
   // sample(4)
   'h1000104003080030404,  //  539 split 260, 776, 772 logn 4
   'h4090000900007000000,  //  540 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  541 shift_right NODE, NODE, 1
   'h4c0022b000000000000,  //  542 call 555, 0, 0
   'h4090000900009000000,  //  543 plus NODE, NODE, NODE
   'h4190000900007000000,  //  544 minus NODE, NODE, WORDS
   'h1100508001040050404,  //  545 merge 1288, 260, 1284 logn 4
   'h0800308003080050804,  //  546 sub 776, 776, 1288 logn 4
   'h0b003080030890c0004,  //  547 mul 776, 776, NODE+3072 logn 4
   'h0700108001080030804,  //  548 add 264, 264, 776 logn 4
   'h1000104001080030404,  //  549 split 260, 264, 772 logn 4
   'h4390000900000000100,  //  550 shift_right NODE, NODE, 1
   'h4c0022b000000000000,  //  551 call 555, 0, 0
   'h4090000900009000000,  //  552 plus NODE, NODE, NODE
   'h1100108001040050404,  //  553 merge 264, 260, 1284 logn 4
   'h4d00000000000000000,  //  554 return 0, 0, 0
   // sample(3)
   'h1000102003040030203,  //  555 split 258, 772, 770 logn 3
   'h4090000900007000000,  //  556 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  557 shift_right NODE, NODE, 1
   'h4c0023b000000000000,  //  558 call 571, 0, 0
   'h4090000900009000000,  //  559 plus NODE, NODE, NODE
   'h4190000900007000000,  //  560 minus NODE, NODE, WORDS
   'h1100504001020050203,  //  561 merge 1284, 258, 1282 logn 3
   'h0800304003040050403,  //  562 sub 772, 772, 1284 logn 3
   'h0b003040030490b0003,  //  563 mul 772, 772, NODE+2816 logn 3
   'h0700104001040030403,  //  564 add 260, 260, 772 logn 3
   'h1000102001040030203,  //  565 split 258, 260, 770 logn 3
   'h4390000900000000100,  //  566 shift_right NODE, NODE, 1
   'h4c0023b000000000000,  //  567 call 571, 0, 0
   'h4090000900009000000,  //  568 plus NODE, NODE, NODE
   'h1100104001020050203,  //  569 merge 260, 258, 1282 logn 3
   'h4d00000000000000000,  //  570 return 0, 0, 0
   // sample(2)
   'h0800301003020030301,  //  571 sub 769, 770, 771 logn 1
   'h100010100302000fb02,  //  572 split 257, 770, 251 logn 2
   'h0c0030100301000f701,  //  573 muladj 769, 769, 247 logn 1
   'h0e0030100301000f901,  //  574 mulconst 769, 769, 249 logn 1
   'h4090000900007000000,  //  575 plus NODE, NODE, WORDS
   'h4390000900000000100,  //  576 shift_right NODE, NODE, 1
   'h2900501003019080000,  //  577 sample_im 1281, 769, NODE+2048
   'h0800301003010050101,  //  578 sub 769, 769, 1281 logn 1
   'h0b000fa00501000f701,  //  579 mul 250, 1281, 247 logn 1
   'h0b00301003019090001,  //  580 mul 769, 769, NODE+2304 logn 1
   'h0e000fa000fa000f801,  //  581 mulconst 250, 250, 248 logn 1
   'h0700101001010030101,  //  582 add 257, 257, 769 logn 1
   'h2800101001019080000,  //  583 sample_re 257, 257, NODE+2048
   'h4090000900009000000,  //  584 plus NODE, NODE, NODE
   'h4190000900007000000,  //  585 minus NODE, NODE, WORDS
   'h070050200101000fa01,  //  586 add 1282, 257, 250 logn 1
   'h080050300101000fa01,  //  587 sub 1283, 257, 250 logn 1
   'h0800302003020050202,  //  588 sub 770, 770, 1282 logn 2
   'h0b003020030290a0002,  //  589 mul 770, 770, NODE+2560 logn 2
   'h0700102001020030202,  //  590 add 258, 258, 770 logn 2
   'h0800301001020010301,  //  591 sub 769, 258, 259 logn 1
   'h100010100102000fb02,  //  592 split 257, 258, 251 logn 2
   'h0c0030100301000f701,  //  593 muladj 769, 769, 247 logn 1
   'h0e0030100301000f901,  //  594 mulconst 769, 769, 249 logn 1
   'h4390000900000000100,  //  595 shift_right NODE, NODE, 1
   'h2900501003019080000,  //  596 sample_im 1281, 769, NODE+2048
   'h0800301003010050101,  //  597 sub 769, 769, 1281 logn 1
   'h0b000fa00501000f701,  //  598 mul 250, 1281, 247 logn 1
   'h0b00301003019090001,  //  599 mul 769, 769, NODE+2304 logn 1
   'h0e000fa000fa000f801,  //  600 mulconst 250, 250, 248 logn 1
   'h0700101001010030101,  //  601 add 257, 257, 769 logn 1
   'h2800101001019080000,  //  602 sample_re 257, 257, NODE+2048
   'h4090000900009000000,  //  603 plus NODE, NODE, NODE
   'h070010200101000fa01,  //  604 add 258, 257, 250 logn 1
   'h080010300101000fa01,  //  605 sub 259, 257, 250 logn 1
   'h4d00000000000000000   //  606 return 0, 0, 0
};

Firmware#(607, 7) signer512Firmware =
   Firmware { instructions: instructions, usedRegisters: 'hffff };

endpackage
