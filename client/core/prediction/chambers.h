/* Predicts which of the client's bullets fires next in the campaign, and when each is back.
 * common/campaign/cylinder.h has the rule. The server's record of a shot says which chamber it came
 * from, so the turn is counted on from the newest such record, and a refused shot cannot leave the
 * two out of step. Times are on the prediction clock. */
#pragma once

#include "common/rules/rules.h"

/* All zeros is ready. */
typedef struct ChamberPrediction {
    uint8_t after_confirmed; /* the chamber that follows the newest confirmed shot's */
    double confirmed_fired;  /* when that shot was fired */
    struct {
        double fired, returns;
    } chambers[RULES_MAX_BULLETS];
} ChamberPrediction;

uint8_t chambers_next(const ChamberPrediction *prediction, const Rules *rules,
                      int32_t unconfirmed_shots);
void chambers_fire(ChamberPrediction *prediction, const Rules *rules, uint8_t chamber,
                   Weapon weapon, double now);
void chambers_confirm(ChamberPrediction *prediction, const Rules *rules, uint8_t chamber,
                      double fired);

/* How far its bullet has come back, from 0 to 1. At 1 it can be fired. */
double chambers_readiness(const ChamberPrediction *prediction, uint8_t chamber, double now);
