shackle_test(replication USES replication tables)
