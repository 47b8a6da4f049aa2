#include "protocol/campaign_messages.h"

#include "protocol/sizes.h"

enum { HAS_WON = 1, MAY_GO_ON = 2, IS_BURNING = 4, HAS_OFFER = 1 };

static void stream_numbers(Stream *stream, uint32_t *const *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        stream_varint(stream, numbers[i], UINT32_MAX);
}

void stream_campaign_status(Stream *stream, CampaignStatus *status)
{
    uint8_t flags = (uint8_t)(status->won * HAS_WON | status->may_go_on * MAY_GO_ON |
                              status->burning * IS_BURNING);
    stream_u8(stream, &status->stage);
    stream_u8(stream, &status->theme);
    stream_u8(stream, &status->difficulty);
    stream_u8(stream, &flags);
    status->won = flags & HAS_WON;
    status->may_go_on = flags & MAY_GO_ON;
    status->burning = flags & IS_BURNING;
    uint32_t *const numbers[] = {&status->act,           &status->lives,     &status->enemies_left,
                                 &status->waves_cleared, &status->bonus,     &status->seconds,
                                 &status->day,           &status->first_wave};
    stream_numbers(stream, numbers, COUNT_OF(numbers));
    stream_require(stream, status->difficulty < CAMPAIGN_DIFFICULTIES, "its difficulty is unknown");
}

void stream_build(Stream *stream, Build *build)
{
    uint8_t flags = build->has_offer * HAS_OFFER;
    stream_varint(stream, &build->number, PLAYER_MAX_NUMBER);
    stream_varint(stream, &build->picks, UINT32_MAX);
    stream_u8(stream, &flags);
    build->has_offer = flags & HAS_OFFER;
    for (int i = 0; i < OFFER_CARDS && build->has_offer; i++) {
        stream_u8(stream, &build->offer[i]);
        stream_require(stream, build->offer[i] < UPGRADE_COUNT, "it offers an unknown upgrade");
    }
    stream_u8(stream, &build->vote);
    Tallies *tallies = &build->tallies;
    uint32_t *const numbers[] = {&tallies->damage,  &tallies->shots, &tallies->hits,
                                 &tallies->revives, &tallies->heals, &tallies->harm_taken};
    stream_numbers(stream, numbers, COUNT_OF(numbers));
    stream_varint(stream, &build->count, RULES_MAX_BULLETS);
    for (uint32_t i = 0; i < build->count; i++)
        stream_u16(stream, &build->bullets[i]);
}

void stream_choice(Stream *stream, Choice *choice)
{
    stream_u8(stream, &choice->type);
    stream_u8(stream, &choice->value);
    stream_u8(stream, &choice->chamber);
    stream_varint(stream, &choice->picks, UINT32_MAX);
    stream_point(stream, &choice->at);
}
