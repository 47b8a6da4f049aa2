#include "common/base/pool.h"
#include "common/base/rng.h"
#include "tests/support/test.h"

#include <string.h>

typedef struct Thing {
    int64_t number;
    char rest[5];
} Thing;

static Pool pool_of(PoolPolicy policy, uint32_t capacity, uint32_t max_capacity)
{
    Pool pool;
    pool_init(&pool, (PoolDesc){sizeof(Thing), capacity, max_capacity, policy});
    return pool;
}

static Thing *take(Pool *pool, int64_t number)
{
    Thing *thing = pool_take(pool);
    assert_non_null(thing);
    thing->number = number;
    return thing;
}

/* The live things' numbers as the digits of one number, oldest first. */
static int64_t order_of(const Pool *pool)
{
    int64_t digits = 0;
    POOL_EACH (Thing, thing, pool)
        digits = digits * 10 + thing->number;
    return digits;
}

TEST(a_refusing_pool_gives_null_until_something_is_returned)
{
    Pool pool = pool_of(POOL_REFUSE, 2, 100);
    Thing *first = take(&pool, 1);
    take(&pool, 2);
    assert_null(pool_victim(&pool));
    assert_null(pool_take(&pool));
    assert_int_equal(pool.capacity, 2);
    pool_return(&pool, first);
    take(&pool, 3);
    assert_int_equal(order_of(&pool), 23);
    pool_destroy(&pool);
}

TEST(a_growing_pool_doubles_up_to_its_maximum_and_then_refuses)
{
    Pool pool = pool_of(POOL_GROW, 2, 7);
    const uint32_t capacities[] = {2, 2, 4, 4, 7, 7, 7};
    for (size_t i = 0; i < COUNT_OF(capacities); i++) {
        take(&pool, 1);
        assert_int_equal(pool.capacity, capacities[i]);
    }
    assert_null(pool_take(&pool));
    assert_int_equal(pool.exhausted, 3);
    pool_destroy(&pool);
}

TEST(growing_moves_no_object)
{
    Pool pool = pool_of(POOL_GROW, 1, 1000);
    Thing *first = take(&pool, 42);
    Handle handle = pool_handle(first);
    for (int i = 1; i < 1000; i++)
        take(&pool, i);
    assert_ptr_equal(pool_get(&pool, handle), first);
    assert_int_equal(first->number, 42);
    pool_destroy(&pool);
}

TEST(a_recycling_pool_reuses_its_oldest_object)
{
    Pool pool = pool_of(POOL_RECYCLE, 3, 0);
    Thing *oldest = take(&pool, 1);
    Handle handle = pool_handle(oldest);
    take(&pool, 2);
    assert_null(pool_victim(&pool));
    take(&pool, 3);
    assert_ptr_equal(pool_victim(&pool), oldest);
    assert_ptr_equal(take(&pool, 4), oldest);
    assert_null(pool_get(&pool, handle));
    take(&pool, 5);
    assert_int_equal(order_of(&pool), 345);
    assert_int_equal(pool.live, 3);
    pool_destroy(&pool);
}

TEST(a_stale_handle_never_names_the_next_occupant)
{
    Pool pool = pool_of(POOL_REFUSE, 1, 0);
    Thing *thing = take(&pool, 1);
    Handle stale = pool_handle(thing);
    pool_return(&pool, thing);
    assert_null(pool_get(&pool, stale));
    assert_null(pool_at(&pool, stale.index));

    Thing *next = take(&pool, 2);
    assert_null(pool_get(&pool, stale));
    assert_ptr_equal(pool_at(&pool, stale.index), next);
    assert_ptr_equal(pool_get(&pool, pool_handle(next)), next);
    pool_destroy(&pool);
}

TEST(a_zero_or_wild_handle_names_nothing)
{
    Pool pool = pool_of(POOL_GROW, 1, 8);
    assert_null(pool_get(&pool, (Handle){0}));
    take(&pool, 1);
    assert_null(pool_get(&pool, (Handle){0}));
    assert_null(pool_get(&pool, (Handle){1, 1}));
    assert_null(pool_get(&pool, (Handle){UINT32_MAX, 1}));
    pool_destroy(&pool);
}

TEST(every_take_gives_zeroed_memory)
{
    static const unsigned char zeros[sizeof(Thing)];
    Pool pool = pool_of(POOL_RECYCLE, 1, 0);
    for (int i = 0; i < 4; i++) {
        void *item = pool_take(&pool);
        assert_memory_equal(item, zeros, sizeof zeros);
        memset(item, 0xff, sizeof zeros);
        if (i % 2 == 1)
            pool_return(&pool, item);
    }
    pool_destroy(&pool);
}

TEST(a_loop_may_return_the_object_that_it_is_on)
{
    Pool pool = pool_of(POOL_REFUSE, 5, 0);
    for (int i = 1; i <= 5; i++)
        take(&pool, i);
    POOL_EACH (Thing, thing, &pool)
        if (thing->number % 2 == 1)
            pool_return(&pool, thing);
    take(&pool, 6);
    assert_int_equal(order_of(&pool), 246);
    pool_destroy(&pool);
}

TEST(counts_and_order_hold_through_churn_under_every_policy)
{
    for (PoolPolicy policy = POOL_REFUSE; policy <= POOL_RECYCLE; policy++) {
        Pool pool = pool_of(policy, 8, 32);
        Rng rng = {policy};
        uint64_t taken = 0;
        uint32_t most = 0;
        for (int64_t step = 1; step <= 5000; step++) {
            Thing *thing = pool_at(&pool, (uint32_t)rng_between(&rng, 0, 9));
            if (thing && rng_percent(&rng, 70)) {
                pool_return(&pool, thing);
            } else {
                thing = pool_take(&pool);
                taken += thing != NULL;
                if (thing)
                    thing->number = step;
            }
            uint32_t live = 0;
            int64_t previous = 0;
            POOL_EACH (Thing, each, &pool) {
                assert_true(each->number > previous);
                assert_true(pool_handle(each).index < pool.high_water);
                previous = each->number;
                live++;
            }
            most = MAX(most, live);
            assert_int_equal(pool.live, live);
            assert_int_equal(pool.taken, taken);
            assert_int_equal(pool.returned, taken - live);
            assert_int_equal(pool.high_water, most);
        }
        assert_int_equal(most, policy == POOL_GROW ? 32 : 8);
        pool_destroy(&pool);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refusing_pool_gives_null_until_something_is_returned),
        cmocka_unit_test(a_growing_pool_doubles_up_to_its_maximum_and_then_refuses),
        cmocka_unit_test(growing_moves_no_object),
        cmocka_unit_test(a_recycling_pool_reuses_its_oldest_object),
        cmocka_unit_test(a_stale_handle_never_names_the_next_occupant),
        cmocka_unit_test(a_zero_or_wild_handle_names_nothing),
        cmocka_unit_test(every_take_gives_zeroed_memory),
        cmocka_unit_test(a_loop_may_return_the_object_that_it_is_on),
        cmocka_unit_test(counts_and_order_hold_through_churn_under_every_policy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
