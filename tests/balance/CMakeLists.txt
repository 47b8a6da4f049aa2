# scripts/balance runs this program. It prints tables and judges nothing, so CTest does not run it.
arcfire_library(balance_parts test_support client_bots)
arcfire_program(campaign_balance balance_parts)
