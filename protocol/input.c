#include "protocol/input.h"

#include "protocol/message.h"

enum {
    HAS_ACKNOWLEDGEMENT = 1,
    HAS_PING = 2,
    HAS_LOOK = 4,
    HAS_COMMANDS = 8,
    IS_LOADING = 16,
    IS_TRUSTING = 32,
};
enum { DIRECTION_BITS = 3 };

static void stream_command(Stream *stream, Command *command)
{
    uint8_t head = (uint8_t)(command->type << DIRECTION_BITS | command->direction);
    stream_u8(stream, &head);
    command->type = head >> DIRECTION_BITS;
    command->direction = head & ((1 << DIRECTION_BITS) - 1);
    stream_require(stream, command->type <= COMMAND_LOB, "it holds an unknown command");
    if (command_is_shot(command)) {
        stream_point(stream, &command->target);
        stream_u16(stream, &command->seen_tick);
        stream_u8(stream, &command->into_step);
    }
}

void stream_input(Stream *stream, Input *input)
{
    uint8_t type = MESSAGE_INPUT;
    uint8_t flags = (uint8_t)(input->acknowledges * HAS_ACKNOWLEDGEMENT | input->pings * HAS_PING |
                              input->looks * HAS_LOOK | (input->count > 0) * HAS_COMMANDS |
                              input->loading * IS_LOADING | input->trusting * IS_TRUSTING);
    stream_u8(stream, &type);
    stream_u8(stream, &flags);
    input->acknowledges = flags & HAS_ACKNOWLEDGEMENT;
    input->pings = flags & HAS_PING;
    input->loading = flags & IS_LOADING;
    input->trusting = flags & IS_TRUSTING;
    input->looks = flags & HAS_LOOK;
    if (input->acknowledges) {
        stream_u16(stream, &input->acknowledged_tick);
        stream_u8(stream, &input->snapshots);
    }
    if (input->pings)
        stream_u16(stream, &input->ping);
    if (input->looks)
        stream_point(stream, &input->look);
    if (flags & HAS_COMMANDS) {
        uint32_t count = input->count;
        stream_u8(stream, &input->first);
        stream_varint(stream, &count, COMMAND_WINDOW);
        input->count = (uint8_t)count;
        for (uint32_t i = 0; i < count; i++)
            stream_command(stream, &input->commands[i]);
    }
}
