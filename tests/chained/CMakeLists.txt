shackle_test(chained USES client server replay tables royale_server)
