/* Says how much sound to mix at a time. Less is heard sooner, but crackles if the mixer is kept
 * waiting, and how long it may be kept waiting depends on the platform. */
#pragma once

/* A power of two. */
int audio_buffer_frames(void);
