#include "client/bots/plan/threshold.h"
#include "client/bots/stats/field.h"
#include "tests/support/test.h"

static bool holds(const char *text)
{
    json_t *figures = json_loads("{\"a\": {\"five\": 5, \"no\": false, \"none\": null}}", 0, NULL);
    Threshold threshold;
    Problem problem;
    assert_true(threshold_parse(text, &threshold, &problem));
    assert_non_null(field(figures, threshold.name));
    bool held = threshold_admits(&threshold, field_number(figures, threshold.name));
    json_decref(figures);
    return held;
}

TEST(each_sign_compares_as_it_reads)
{
    assert_true(holds("a.five<5.1") && !holds("a.five<5"));
    assert_true(holds("a.five<=5") && !holds("a.five<=4.9"));
    assert_true(holds("a.five>4.9") && !holds("a.five>5"));
    assert_true(holds("a.five>=5") && !holds("a.five>=5.1"));
    assert_true(holds("a.five==5") && !holds("a.five==6"));
    assert_true(holds("a.five!=6") && !holds("a.five!=5"));
}

TEST(spaces_and_truth_values_are_understood)
{
    assert_true(holds("  a.five  <  6 "));
    assert_true(holds("a.no == false") && holds("a.no==0") && !holds("a.no==true"));
}

TEST(a_figure_with_no_samples_meets_no_bound)
{
    assert_false(holds("a.none<100") || holds("a.none>=0") || holds("a.none!=1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sign_compares_as_it_reads),
        cmocka_unit_test(spaces_and_truth_values_are_understood),
        cmocka_unit_test(a_figure_with_no_samples_meets_no_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
