/* What the steps of each target's script mean, for the targets and for the program that writes
 * their seeds. The corpus is written in these numbers, and an action byte is taken modulo the
 * count, so a change here calls for `scripts/fuzz --corpus`. */
#pragma once

typedef enum ProtocolAction {
    PROTOCOL_DECODE,  /* a message */
    PROTOCOL_SEAL,    /* channel; u16 counters to skip; a message */
    PROTOCOL_DELIVER, /* which of the sealed packets; u16 place and u8 bits to flip */
    PROTOCOL_OPEN,    /* channel; a packet that nobody sealed */
    PROTOCOL_ACTIONS,
} ProtocolAction;

/* A script's first step is these bits, and no action. */
typedef enum ServerSetup {
    SETUP_PASSWORD = 1,
    SETUP_ADDRESS_LIMIT = 2,
    SETUP_NEAR_WRAP = 4,
    SETUP_NO_RESUME = 8,
    SETUP_HARSH = 16, /* rounds are lost within a second or two */
    SETUP_SHUT_DOWN = 32,
    SETUP_CAMPAIGN = 128,     /* alone, from the wave before a pick or a boss */
    SETUP_CROWDED = 64 + 128, /* both, since it is slow: more enemies than fit a snapshot */
} ServerSetup;

#define FUZZ_PASSWORD "sesame"

/* The bytes of each start with which of the broken clients takes it. */
typedef enum ServerAction {
    SERVER_CONNECT,
    SERVER_HELLO,      /* connects if need be, and exchanges keys properly */
    SERVER_CLEAR,      /* channel; a packet that is not sealed */
    SERVER_CONTROL,    /* a message */
    SERVER_STATE,      /* a message */
    SERVER_INPUT,      /* how many ticks old its acknowledgement is made; an INPUT */
    SERVER_RESUME,     /* whose token; u8 last line */
    SERVER_REPEAT,     /* u16 times to send its last message again, newly sealed */
    SERVER_REPLAY,     /* its last packet, as it was */
    SERVER_DISCONNECT, /* odd for a backlog */
    SERVER_WAIT,       /* sixtieths of a second */
    SERVER_STALL,      /* the same, with the server not running */
    SERVER_ACTIONS,
} ServerAction;

/* A script's first step is these bits, and no action. */
typedef enum ClientSetup {
    SETUP_SPECTATE = 1,
    SETUP_BLIND = 2,
    SETUP_PINNED = 4,
    SETUP_ROOMS = 8,
    SETUP_BROWSE = 16,
} ClientSetup;

typedef enum ClientAction {
    CLIENT_ACCEPT,     /* waits for a dial, and takes it */
    CLIENT_KEYS,       /* accepts if need be, and exchanges keys properly; odd for a new identity */
    CLIENT_CLEAR,      /* channel; a packet that is not sealed */
    CLIENT_CONTROL,    /* a message */
    CLIENT_STATE,      /* a message */
    CLIENT_SNAPSHOT,   /* a SNAPSHOT, whose baseline and commands run are made possible ones */
    CLIENT_RULE,       /* which rule; its value, from 0 for the least to 255 for the most */
    CLIENT_CONTROLS,   /* held; tapped; firing; clicked; signed x and y of the aim */
    CLIENT_FRAMES,     /* how many; milliseconds each */
    CLIENT_SAY,        /* a text */
    CLIENT_DISCONNECT, /* none */
    CLIENT_ACTIONS,
} ClientAction;

/* The bytes of each start with which of the senders takes it. */
typedef enum DatagramAction {
    DATAGRAM_RAW,        /* a datagram for the server */
    DATAGRAM_PROVEN,     /* the same, with the sender's cookie or challenge put in its place */
    DATAGRAM_JOIN,       /* a whole proper handshake */
    DATAGRAM_COMMANDS,   /* ENet commands, under the header of the sender's connection */
    DATAGRAM_BURST,      /* times; which sequence number rises each time; one command */
    DATAGRAM_ANSWER,     /* channel, u16 size and count of packets to send it; none to hang up */
    DATAGRAM_KEEP,       /* the server makes it a player */
    DATAGRAM_WAIT,       /* tenths of a second */
    DATAGRAM_A2S_CLIENT, /* a datagram for an A2S client that has just asked */
    DATAGRAM_CLIENT,     /* a datagram for a UDP client, with its connect id put in its place */
    DATAGRAM_ACTIONS,
} DatagramAction;

typedef enum WebAction {
    WEB_HEADERS, /* a header's value; a list of trusted proxies */
    WEB_URL,     /* a text */
    WEB_FRAMES,  /* bytes for the server's end of a WebSocket, and then the client's */
    WEB_SEND,    /* how many packets the server sends, which nobody reads */
    WEB_ACTIONS,
} WebAction;

typedef enum TextAction {
    TEXT_CHECK,     /* a size to copy into; two texts */
    TEXT_ENDPOINT,  /* a text */
    TEXT_KEY,       /* a text */
    TEXT_OPTION,    /* which option; a text */
    TEXT_FILE,      /* the bytes of a configuration file */
    TEXT_FLAGS,     /* texts */
    TEXT_VARIABLES, /* texts */
    TEXT_ACTIONS,
} TextAction;

typedef enum ReplayAction {
    REPLAY_HEADER, /* the viewer */
    REPLAY_BLOCK,  /* odd for a keyframe; u16 start; u16 length; a mark's kind; the entries */
    REPLAY_RAW,    /* bytes of the file */
    REPLAY_ACTIONS,
} ReplayAction;
