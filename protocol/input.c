#include "protocol/input.h"

#include "protocol/message.h"

enum {
    HAS_ACKNOWLEDGEMENT = 1,
    HAS_PING = 2,
    HAS_LOOK = 4,
    HAS_COMMANDS = 8,
    IS_LOADING = 16,
    IS_OPTIMISTIC = 32,
    IS_AWAY = 64,
    IS_TIMED = 128,
};
enum { DIRECTION_BITS = 3 };

/* A command opens with one byte: its type, which for a shot is its weapon's, and a direction. */
static void stream_command(Stream *stream, Command *command)
{
    int type =
        command->type == COMMAND_SHOT ? weapon_info(command->weapon)->command_type : command->type;
    uint8_t head = (uint8_t)(type << DIRECTION_BITS | command->direction);
    stream_u8(stream, &head);
    type = head >> DIRECTION_BITS;
    command->weapon = (uint8_t)weapon_of_command(type);
    stream_require(stream, command->weapon || type <= COMMAND_CHOP, "it holds an unknown command");
    command->type = (uint8_t)(command->weapon ? COMMAND_SHOT : MIN(type, COMMAND_CHOP));
    command->direction = head & ((1 << DIRECTION_BITS) - 1);
    if (command->type == COMMAND_SHOT) {
        stream_point(stream, &command->target);
        stream_u16(stream, &command->seen_tick);
        stream_u8(stream, &command->into_step);
    }
}

void stream_input(Stream *stream, InputMessage *input)
{
    uint8_t type = MESSAGE_INPUT;
    uint8_t flags = (uint8_t)(input->acknowledges * HAS_ACKNOWLEDGEMENT | input->pings * HAS_PING |
                              input->looks * HAS_LOOK | (input->count > 0) * HAS_COMMANDS |
                              input->loading * IS_LOADING | input->optimistic * IS_OPTIMISTIC |
                              input->away * IS_AWAY | input->timed * IS_TIMED);
    stream_u8(stream, &type);
    stream_u8(stream, &flags);
    input->acknowledges = flags & HAS_ACKNOWLEDGEMENT;
    input->pings = flags & HAS_PING;
    input->loading = flags & IS_LOADING;
    input->optimistic = flags & IS_OPTIMISTIC;
    input->away = flags & IS_AWAY;
    input->timed = flags & IS_TIMED;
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

void stream_input_times(Stream *stream, InputMessage *input)
{
    stream_u16(stream, &input->screen_tick);
    for (Command *command = input->commands; command < input->commands + input->count; command++) {
        if (command->type == COMMAND_SHOT)
            continue;
        int32_t age = (int16_t)(uint16_t)(input->screen_tick - command->seen_tick);
        uint8_t age_ticks = (uint8_t)CLAMP(age, 0, UINT8_MAX);
        stream_u8(stream, &age_ticks);
        command->seen_tick = (uint16_t)(input->screen_tick - age_ticks);
    }
}

void stream_input_receipt(Stream *stream, InputMessage *input)
{
    stream_u8(stream, &input->sequence);
    stream_varint(stream, &input->missing, UINT32_MAX);
}
