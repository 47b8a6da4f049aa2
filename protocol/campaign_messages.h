/* The messages of the campaign. They pass only between a client and a server that both have
 * CAPABILITY_CAMPAIGN. */
#pragma once

#include "common/campaign/status.h"
#include "protocol/stream.h"

void stream_campaign_status(Stream *stream, CampaignStatus *status);
void stream_build(Stream *stream, Build *build);
void stream_choice(Stream *stream, Choice *choice);
