#include "client/core/prediction/chambers.h"

#include "common/campaign/cylinder.h"

/* It keeps a clock that runs a little fast from gaining on the server's. */
static const double return_margin_ticks = 0.75;

uint8_t chambers_next(const ChamberPrediction *prediction, const Rules *rules,
                      int32_t unconfirmed_shots)
{
    return cylinder_turn(rules, prediction->after_confirmed, unconfirmed_shots);
}

void chambers_fire(ChamberPrediction *prediction, const Rules *rules, uint8_t chamber,
                   Weapon weapon, double now)
{
    prediction->chambers[chamber].fired = now;
    prediction->chambers[chamber].returns =
        now + cylinder_return_ticks(rules, weapon) + return_margin_ticks;
}

void chambers_confirm(ChamberPrediction *prediction, const Rules *rules, uint8_t chamber,
                      double fired)
{
    if (fired < prediction->confirmed_fired)
        return;
    prediction->confirmed_fired = fired;
    prediction->after_confirmed = cylinder_turn(rules, chamber, 1);
}

double chambers_readiness(const ChamberPrediction *prediction, uint8_t chamber, double now)
{
    double fired = prediction->chambers[chamber].fired;
    double returns = prediction->chambers[chamber].returns;
    return now >= returns ? 1 : (now - fired) / (returns - fired);
}
