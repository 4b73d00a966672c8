// The registers' offsets, layouts and reset values.
// Generated from bsv/bus/tercel.rdl by `make registers`. Do not edit.

package RegisterMap;

typedef enum {
   CauseNone = 0,
   CauseUnknownOperation = 1,
   CauseAbsentOperation = 2,
   CauseBadSize = 3,
   CauseBadAddress = 4,
   CauseOverlap = 5,
   CauseBadKey = 6,
   CauseBadSignature = 7
} ErrorCause deriving (Bits, Eq, Bounded, FShow);

typedef enum {
   DetailNone = 0,
   DetailUnseeded = 1,
   DetailSealed = 2,
   DetailNoKey = 3,
   DetailNotBegun = 4,
   DetailEncoding = 5,
   DetailDegree = 6,
   DetailTooLong = 7,
   DetailFault = 8
} ErrorDetail deriving (Bits, Eq, Bounded, FShow);

typedef enum {
   OpFft = 1,
   OpIfft = 2,
   OpNtt = 3,
   OpIntt = 4,
   OpZeroize = 5,
   OpCopy = 6,
   OpAdd = 7,
   OpSub = 8,
   OpNeg = 9,
   OpAdj = 10,
   OpMul = 11,
   OpMuladj = 12,
   OpMulselfadj = 13,
   OpMulconst = 14,
   OpMulautoadj = 15,
   OpSplit = 16,
   OpMerge = 17,
   OpAddq = 18,
   OpSubq = 19,
   OpMulq = 20,
   OpTofloat = 21,
   OpToint = 22
} Operation deriving (Bits, Eq, Bounded, FShow);

// What the host wrote to a field of type Operation. This is no enum, since bsc
// assumes that an enum holds a member, and may drop a test for other values.
typedef struct {
   Bit#(6) bits;
} OperationCode deriving (Bits, Eq, FShow);

// Tells a driver that it has found a Tercel.
Bit#(12) identityOffset = 'h00;

typedef struct {
   Bit#(32) magic;
} IdentityRegister deriving (Bits);

IdentityRegister identityReset = IdentityRegister {
   magic: 'h5452434C
};

// Version of the registers and commands.
Bit#(12) versionOffset = 'h04;

typedef struct {
   Bit#(16) major;
   Bit#(16) minor;
} VersionRegister deriving (Bits);

VersionRegister versionReset = VersionRegister {
   major: 1,
   minor: 0
};

// How this core was built.
Bit#(12) configurationOffset = 'h08;

typedef struct {
   Bit#(16) memoryKib;
   Bool signs;
   Bool verifies;
   Bool signer;
   Bool ringOperations;
   Bit#(4) queueDepth;
   Bit#(8) pes;
} ConfigurationRegister deriving (Bits);

ConfigurationRegister configurationReset = ConfigurationRegister {
   memoryKib: 0,
   signs: False,
   verifies: False,
   signer: False,
   ringOperations: False,
   queueDepth: 0,
   pes: 0
};

// The modulus of the NTT.
Bit#(12) modulusOffset = 'h0C;

typedef struct {
   Bit#(32) q;
} ModulusRegister deriving (Bits);

ModulusRegister modulusReset = ModulusRegister {
   q: 0
};

// State and sticky events. Write 1 to an event to clear it.
Bit#(12) statusOffset = 'h10;

typedef struct {
   Bit#(26) reserved6;
   Bool sealed;
   Bool outOfRange;
   Bool error;
   Bool done;
   Bool full;
   Bool busy;
} StatusRegister deriving (Bits);

StatusRegister statusReset = StatusRegister {
   reserved6: 0,
   sealed: False,
   outOfRange: False,
   error: False,
   done: False,
   full: False,
   busy: False
};

// Why the first command since STATUS.error was cleared was refused.
Bit#(12) errorOffset = 'h14;

typedef struct {
   Bit#(20) reserved12;
   ErrorDetail detail;
   Bit#(5) reserved3;
   ErrorCause cause;
} ErrorRegister deriving (Bits);

ErrorRegister errorReset = ErrorRegister {
   reserved12: 0,
   detail: DetailNone,
   reserved3: 0,
   cause: CauseNone
};

// The interrupt line is high while an event and its enable are both 1.
Bit#(12) interruptEnableOffset = 'h18;

typedef struct {
   Bit#(27) reserved5;
   Bool outOfRange;
   Bool error;
   Bool done;
   Bit#(2) reserved0;
} InterruptEnableRegister deriving (Bits);

InterruptEnableRegister interruptEnableReset = InterruptEnableRegister {
   reserved5: 0,
   outOfRange: False,
   error: False,
   done: False,
   reserved0: 0
};

// Cycle counter.
Bit#(12) cyclesOffset = 'h1C;

typedef struct {
   Bit#(32) count;
} CyclesRegister deriving (Bits);

CyclesRegister cyclesReset = CyclesRegister {
   count: 0
};

// Command counter.
Bit#(12) commandsOffset = 'h20;

typedef struct {
   Bit#(32) count;
} CommandsRegister deriving (Bits);

CommandsRegister commandsReset = CommandsRegister {
   count: 0
};

// Operand addresses of the next command, in 16-byte words. They keep their value.
Bit#(12) sourcesOffset = 'h24;

typedef struct {
   Bit#(16) b;
   Bit#(16) a;
} SourcesRegister deriving (Bits);

SourcesRegister sourcesReset = SourcesRegister {
   b: 0,
   a: 0
};

// Writing all four bytes queues a command. A narrower write is a bus error. Reads as 0.
Bit#(12) commandOffset = 'h28;

typedef struct {
   Bit#(6) repeats;
   OperationCode operation;
   Bit#(4) logn;
   Bit#(16) dst;
} CommandRegister deriving (Bits);

CommandRegister commandReset = CommandRegister {
   repeats: 0,
   operation: OperationCode { bits: 1 },
   logn: 0,
   dst: 0
};

// Where the commands on bytes take and leave them. It is 0 on a core without those.
Bit#(12) mailboxOffset = 'h30;

typedef struct {
   Bit#(16) capacity;
   Bit#(4) largestLogn;
   Bit#(12) start;
} MailboxRegister deriving (Bits);

MailboxRegister mailboxReset = MailboxRegister {
   capacity: 0,
   largestLogn: 0,
   start: 0
};

// What the last command from 32 on gave. It is 0 after a refusal, and after zeroize.
Bit#(12) resultOffset = 'h34;

typedef struct {
   Bit#(16) reserved16;
   Bit#(16) value;
} ResultRegister deriving (Bits);

ResultRegister resultReset = ResultRegister {
   reserved16: 0,
   value: 0
};

endpackage
