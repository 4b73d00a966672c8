// The program of `verifier`, and its memory.
// Generated from sw/firmware by its generate.py. Do not edit.
package VerifierProgram;

import Firmware :: *;

export VerifierLength, verifierFirmware, verifierMemory;

typedef 94 VerifierLength;

MemoryMap verifierMemory = MemoryMap {
   words: 1536, largestLogn: 10,
   mailboxStart: 0, mailboxEnd: 128,
   keyStart: 0, keyEnd: 0
};

InstructionBits instructions[94] = {
   // main
   'h4b00008100000003300,  //    0 jump_unless_equal 8, OPERATION, 51
   'h4040000f00000000000,  //    1 plus DST, MESSAGE, 0
   'h40f0000000000000000,  //    2 plus MESSAGE, 0, 0
   'h4a00032400000000000,  //    3 jump_if_equal 50, DST, 0
   'h4900033600000080100,  //    4 jump_unless_below 51, B, 2049
   'h40f0000400000000000,  //    5 plus MESSAGE, DST, 0
   'h2d00000000006000000,  //    6 absorb 0, 0, B
   'h4e00000000000000000,  //    7 finish 0, 0, 0
   'h4b0000f100000003200,  //    8 jump_unless_equal 15, OPERATION, 50
   'h40f0000000000000000,  //    9 plus MESSAGE, 0, 0
   'h4c00034000000000000,  //   10 call 52, 0, 0
   'h2c00000000000000000,  //   11 clear 0, 0, 0
   'h2d00000000000002901,  //   12 absorb 0, 0, 41 logn 1
   'h40f0000200000000000,  //   13 plus MESSAGE, LOGN, 0
   'h4e00000000000000000,  //   14 finish 0, 0, 0
   'h4b00026100000003500,  //   15 jump_unless_equal 38, OPERATION, 53
   'h4040000f00000000000,  //   16 plus DST, MESSAGE, 0
   'h40f0000000000000000,  //   17 plus MESSAGE, 0, 0
   'h49000324ffff0000f00,  //   18 jump_unless_below 50, DST-1, 15
   'h4c0004a000000000000,  //   19 call 74, 0, 0
   'h4b00052d00000000000,  //   20 jump_unless_equal 82, Y, 0
   'h49000532fff70000200,  //   21 jump_unless_below 83, LOGN-9, 2
   'h40d0000003810000000,  //   22 plus Y, 897, 0
   'h4b00019200000000a00,  //   23 jump_unless_equal 25, LOGN, 10
   'h40d0000007010000000,  //   24 plus Y, 1793, 0
   'h4b0005260000d000000,  //   25 jump_unless_equal 82, B, Y
   'h4b00054200004000000,  //   26 jump_unless_equal 84, LOGN, DST
   'h3100400000000e00120,  //   27 unpack 1024, 0, 57345 logn LOGN
   'h4a00052c00000000000,  //   28 jump_if_equal 82, X, 0
   'h0300400004000000020,  //   29 ntt 1024, 1024, 0 logn LOGN
   'h4c00055000000000000,  //   30 call 85, 0, 0
   'h2e00000000000000000,  //   31 pad 0, 0, 0
   'h3000400000000000020,  //   32 point 1024, 0, 0 logn LOGN
   'h1300200004000020020,  //   33 subq 512, 1024, 512 logn LOGN
   'h3500000002000000120,  //   34 norm 0, 512, 1 logn LOGN
   'h4b0005ac00000000000,  //   35 jump_unless_equal 90, X, 0
   'h4e0600d000000000000,  //   36 finish 24589, 0, 0
   'h4e00000000000000000,  //   37 finish 0, 0, 0
   'h4b0002f100000000500,  //   38 jump_unless_equal 47, OPERATION, 5
   'h40f0000000000000000,  //   39 plus MESSAGE, 0, 0
   'h2c00000000000000000,  //   40 clear 0, 0, 0
   'h2e00000000000000000,  //   41 pad 0, 0, 0
   'h2f00000000000000100,  //   42 squeeze 0, 0, 1
   'h0500000000000000000,  //   43 zeroize 0, 0, 0
   'h0300200002000000005,  //   44 ntt 512, 512, 0 logn 5
   'h3500000002000000001,  //   45 norm 0, 512, 0 logn 1
   'h4e00000000000000000,  //   46 finish 0, 0, 0
   'h480005b1ffff0001600,  //   47 jump_if_below 91, OPERATION-1, 22
   'h480005b1ffe00001600,  //   48 jump_if_below 91, OPERATION-32, 22
   'h4a0005c000000000000,  //   49 jump_if_equal 92, 0, 0
   // bad_signature(not_begun)
   'h4e00000000070000400,  //   50 finish 0, 7, 4
   // bad_size(too_long)
   'h4e00000000030000700,  //   51 finish 0, 3, 7
   // decode_signature
   'h4c0004a000000000000,  //   52 call 74, 0, 0
   'h4b0003ed00000005000,  //   53 jump_unless_equal 62, Y, 80
   'h49000532fff70000200,  //   54 jump_unless_below 83, LOGN-9, 2
   'h40d0000003290000000,  //   55 plus Y, 809, 0
   'h4b0003a200000000a00,  //   56 jump_unless_equal 58, LOGN, 10
   'h40d0000006290000000,  //   57 plus Y, 1577, 0
   'h4b0005d60000d000000,  //   58 jump_unless_equal 93, B, Y
   'h3100200000000c02920,  //   59 unpack 512, 0, 49193 logn LOGN
   'h4a0005dc00000000000,  //   60 jump_if_equal 93, X, 0
   'h4d00000000000000000,  //   61 return 0, 0, 0
   'h4b0005dd00000003000,  //   62 jump_unless_equal 93, Y, 48
   'h49000532fff70000200,  //   63 jump_unless_below 83, LOGN-9, 2
   'h4900033600000080100,  //   64 jump_unless_below 51, B, 2049
   'h490005d000296000000,  //   65 jump_unless_below 93, 41, B
   'h3200200000006000020,  //   66 decompress 512, 0, B logn LOGN
   'h4a0005dc00000000000,  //   67 jump_if_equal 93, X, 0
   'h4b00049c00000000200,  //   68 jump_unless_equal 73, X, 2
   'h40d00000029a0000000,  //   69 plus Y, 666, 0
   'h4b00048200000000a00,  //   70 jump_unless_equal 72, LOGN, 10
   'h40d0000005000000000,  //   71 plus Y, 1280, 0
   'h4b0005d60000d000000,  //   72 jump_unless_equal 93, B, Y
   'h4d00000000000000000,  //   73 return 0, 0, 0
   // _read_header
   'h2200000000000000000,  //   74 peek 0, 0, 0
   'h4420000c00000000f00,  //   75 mask LOGN, X, 15
   'h44d0000c0000000f000,  //   76 mask Y, X, 240
   'h480004f2ffff0000a00,  //   77 jump_if_below 79, LOGN-1, 10
   'h40d00000ffff0000000,  //   78 plus Y, -1, 0
   'h4b00051600000000000,  //   79 jump_unless_equal 81, B, 0
   'h40d00000ffff0000000,  //   80 plus Y, -1, 0
   'h4d00000000000000000,  //   81 return 0, 0, 0
   // bad_key(encoding)
   'h4e00000000060000500,  //   82 finish 0, 6, 5
   // bad_size(degree)
   'h4e00000000030000600,  //   83 finish 0, 3, 6
   // bad_signature(degree)
   'h4e00000000070000600,  //   84 finish 0, 7, 6
   // multiply_by_public_key
   'h3500000002000000020,  //   85 norm 0, 512, 0 logn LOGN
   'h0300200002000000020,  //   86 ntt 512, 512, 0 logn LOGN
   'h1400200002000040020,  //   87 mulq 512, 512, 1024 logn LOGN
   'h0400200002000000020,  //   88 intt 512, 512, 0 logn LOGN
   'h4d00000000000000000,  //   89 return 0, 0, 0
   // bad_signature(none)
   'h4e00000000070000000,  //   90 finish 0, 7, 0
   // absent_operation(none)
   'h4e00000000020000000,  //   91 finish 0, 2, 0
   // unknown_operation(none)
   'h4e00000000010000000,  //   92 finish 0, 1, 0
   // bad_signature(encoding)
   'h4e00000000070000500   //   93 finish 0, 7, 5
};

Firmware#(94, 2) verifierFirmware =
   Firmware { instructions: instructions, usedRegisters: 'hb057 };

endpackage
