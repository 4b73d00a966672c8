// The program of `verifier`, and its memory.
// Generated from sw/firmware by its generate.py. Do not edit.
package VerifierProgram;

import Firmware :: *;

export VerifierLength, verifierFirmware, verifierMemory;

typedef 93 VerifierLength;

MemoryMap verifierMemory = MemoryMap {
   words: 1536, largestLogn: 10,
   mailboxStart: 0, mailboxEnd: 128,
   keyStart: 0, keyEnd: 0
};

InstructionBits instructions[93] = {
   // main
   'h4b00008100000003300,  //    0 jump_unless_equal 8, OPERATION, 51
   'h4040000f00000000000,  //    1 plus DST, MESSAGE, 0
   'h40f0000000000000000,  //    2 plus MESSAGE, 0, 0
   'h4a00036400000000000,  //    3 jump_if_equal 54, DST, 0
   'h4900037600000080100,  //    4 jump_unless_below 55, B, 2049
   'h2e00000000006000000,  //    5 absorb 0, 0, B
   'h40f0000400000000000,  //    6 plus MESSAGE, DST, 0
   'h4e00000000000000000,  //    7 finish 0, 0, 0
   'h4b0000f100000003200,  //    8 jump_unless_equal 15, OPERATION, 50
   'h40f0000000000000000,  //    9 plus MESSAGE, 0, 0
   'h4c00038000000000000,  //   10 call 56, 0, 0
   'h2d00000000000000000,  //   11 clear 0, 0, 0
   'h2e00000000000002901,  //   12 absorb 0, 0, 41 logn 1
   'h40f0000200000000000,  //   13 plus MESSAGE, LOGN, 0
   'h4e00000000000000000,  //   14 finish 0, 0, 0
   'h4b00027100000003500,  //   15 jump_unless_equal 39, OPERATION, 53
   'h4040000f00000000000,  //   16 plus DST, MESSAGE, 0
   'h40f0000000000000000,  //   17 plus MESSAGE, 0, 0
   'h49000364ffff0000f00,  //   18 jump_unless_below 54, DST-1, 15
   'h2f00000000000000000,  //   19 pad 0, 0, 0
   'h4c0004e000000000000,  //   20 call 78, 0, 0
   'h4b00056d00000000000,  //   21 jump_unless_equal 86, Y, 0
   'h49000572fff70000200,  //   22 jump_unless_below 87, LOGN-9, 2
   'h40d0000003810000000,  //   23 plus Y, 897, 0
   'h4b0001a200000000a00,  //   24 jump_unless_equal 26, LOGN, 10
   'h40d0000007010000000,  //   25 plus Y, 1793, 0
   'h4b0005660000d000000,  //   26 jump_unless_equal 86, B, Y
   'h4b00058200004000000,  //   27 jump_unless_equal 88, LOGN, DST
   'h3300400000000e00120,  //   28 unpack 1024, 0, 57345 logn LOGN
   'h4a00056c00000000000,  //   29 jump_if_equal 86, X, 0
   'h0300400004000000020,  //   30 ntt 1024, 1024, 0 logn LOGN
   'h0300200002000000020,  //   31 ntt 512, 512, 0 logn LOGN
   'h1400200002000040020,  //   32 mulq 512, 512, 1024 logn LOGN
   'h0400200002000000020,  //   33 intt 512, 512, 0 logn LOGN
   'h3200000002000000020,  //   34 distance 0, 512, 0 logn LOGN
   'h3800000000000000020,  //   35 judge 0, 0, 0 logn LOGN
   'h4b00059c00000000000,  //   36 jump_unless_equal 89, X, 0
   'h4e0600d000000000000,  //   37 finish 24589, 0, 0
   'h4e00000000000000000,  //   38 finish 0, 0, 0
   'h4b00033100000000500,  //   39 jump_unless_equal 51, OPERATION, 5
   'h40f0000000000000000,  //   40 plus MESSAGE, 0, 0
   'h0500000000000000000,  //   41 zeroize 0, 0, 0
   'h3300200000000c00005,  //   42 unpack 512, 0, 49152 logn 5
   'h0300200002000000005,  //   43 ntt 512, 512, 0 logn 5
   'h2d00000000000000000,  //   44 clear 0, 0, 0
   'h2e00000000000000100,  //   45 absorb 0, 0, 1
   'h2f00000000000000000,  //   46 pad 0, 0, 0
   'h3200000002000000005,  //   47 distance 0, 512, 0 logn 5
   'h3800000000000000000,  //   48 judge 0, 0, 0
   'h2d00000000000000000,  //   49 clear 0, 0, 0
   'h4e00000000000000000,  //   50 finish 0, 0, 0
   'h480005a1ffff0001600,  //   51 jump_if_below 90, OPERATION-1, 22
   'h480005a1ffe00001600,  //   52 jump_if_below 90, OPERATION-32, 22
   'h4a0005b000000000000,  //   53 jump_if_equal 91, 0, 0
   // bad_signature(not_begun)
   'h4e00000000070000400,  //   54 finish 0, 7, 4
   // bad_size(too_long)
   'h4e00000000030000700,  //   55 finish 0, 3, 7
   // decode_signature
   'h4c0004e000000000000,  //   56 call 78, 0, 0
   'h4b00042d00000005000,  //   57 jump_unless_equal 66, Y, 80
   'h49000572fff70000200,  //   58 jump_unless_below 87, LOGN-9, 2
   'h40d0000003290000000,  //   59 plus Y, 809, 0
   'h4b0003e200000000a00,  //   60 jump_unless_equal 62, LOGN, 10
   'h40d0000006290000000,  //   61 plus Y, 1577, 0
   'h4b0005c60000d000000,  //   62 jump_unless_equal 92, B, Y
   'h3300200000000c02920,  //   63 unpack 512, 0, 49193 logn LOGN
   'h4a0005cc00000000000,  //   64 jump_if_equal 92, X, 0
   'h4d00000000000000000,  //   65 return 0, 0, 0
   'h4b0005cd00000003000,  //   66 jump_unless_equal 92, Y, 48
   'h49000572fff70000200,  //   67 jump_unless_below 87, LOGN-9, 2
   'h4900037600000080100,  //   68 jump_unless_below 55, B, 2049
   'h490005c000296000000,  //   69 jump_unless_below 92, 41, B
   'h3400200000006000020,  //   70 decompress 512, 0, B logn LOGN
   'h4a0005cc00000000000,  //   71 jump_if_equal 92, X, 0
   'h4b0004dc00000000200,  //   72 jump_unless_equal 77, X, 2
   'h40d00000029a0000000,  //   73 plus Y, 666, 0
   'h4b0004c200000000a00,  //   74 jump_unless_equal 76, LOGN, 10
   'h40d0000005000000000,  //   75 plus Y, 1280, 0
   'h4b0005c60000d000000,  //   76 jump_unless_equal 92, B, Y
   'h4d00000000000000000,  //   77 return 0, 0, 0
   // _read_header
   'h2200000000000000000,  //   78 peek 0, 0, 0
   'h4420000c00000000f00,  //   79 mask LOGN, X, 15
   'h44d0000c0000000f000,  //   80 mask Y, X, 240
   'h48000532ffff0000a00,  //   81 jump_if_below 83, LOGN-1, 10
   'h40d00000ffff0000000,  //   82 plus Y, -1, 0
   'h4b00055600000000000,  //   83 jump_unless_equal 85, B, 0
   'h40d00000ffff0000000,  //   84 plus Y, -1, 0
   'h4d00000000000000000,  //   85 return 0, 0, 0
   // bad_key(encoding)
   'h4e00000000060000500,  //   86 finish 0, 6, 5
   // bad_size(degree)
   'h4e00000000030000600,  //   87 finish 0, 3, 6
   // bad_signature(degree)
   'h4e00000000070000600,  //   88 finish 0, 7, 6
   // bad_signature(none)
   'h4e00000000070000000,  //   89 finish 0, 7, 0
   // absent_operation(none)
   'h4e00000000020000000,  //   90 finish 0, 2, 0
   // unknown_operation(none)
   'h4e00000000010000000,  //   91 finish 0, 1, 0
   // bad_signature(encoding)
   'h4e00000000070000500   //   92 finish 0, 7, 5
};

Firmware#(93, 2) verifierFirmware =
   Firmware { instructions: instructions, usedRegisters: 'hb057,
              usedOpcodes: 'h7f11011ce00400100038 };

endpackage
