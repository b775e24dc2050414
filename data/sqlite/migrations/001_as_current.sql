-- These views let a library of version 1 be read without its upgrade, as a backup or a read-only library must be.
-- They hide the tables of the same names, and last only as long as the connection.
CREATE TEMP VIEW listing AS SELECT *, NULL AS text_sum, NULL AS events_sum, NULL AS summary_sum FROM main.listing;
CREATE TEMP VIEW bin AS SELECT *, NULL AS text_sum, 0 AS damaged FROM main.bin;
