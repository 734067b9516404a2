BEGIN TRANSACTION;
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,     -- 'room' or 'practice'
    touched REAL NOT NULL,  -- seconds since 1970
    state TEXT NOT NULL,    -- JSON
    record TEXT             -- the game, as `cluesmith replay` reads it
);
INSERT INTO "rooms" VALUES('duet','room',1.79827623450619220732e+09,'{"settings":{"game":"duet","variant":"duet","options":{"policy":"refuse","multi_word":false,"hyphens":false,"no_repeats":false,"own_repeats_only":false,"keywords_in_slot":false,"exact_keywords":false,"tokens":11,"mistakes":2},"deck":"standard","timer":0,"pace":"normal"},"games":2,"own_words":[],"members":[{"id":1,"name":"Ada","fingerprint":"0f35d0ae14518b96bd6d3fec3ca15801fd58c9e048b1ccdea11a71378f2acdc9","bound_to":3,"applied":[]}],"chairs":[{"id":3,"team":"north","role":"player","person":1,"bot":null,"level":null},{"id":4,"team":"south","role":"player","person":null,"bot":"balanced","level":"easy"}],"encryptors":{},"partnerships":{"north":{"people":[1],"record":{"right":0,"wrong":0}},"south":{"people":[1],"record":{"right":2,"wrong":1}}},"notices":[{"id":2,"game":0,"text":"Ada joined.","secret_seat":false}],"last_id":4}','{"version":1,"setup":{"words":["glass","canada","nut","lift","microscope","reef","pump","oasis","well","glove","mosquito","tulip","pickle","atlas","milk","brush","brazil","nest","spell","lace","hay","towel","barn","bill","fly"],"key":[["bystander","agent","bystander","agent","agent","assassin","bystander","agent","agent","agent","agent","bystander","bystander","bystander","agent","bystander","bystander","agent","assassin","bystander","bystander","bystander","bystander","bystander","assassin"],["agent","agent","bystander","agent","bystander","assassin","agent","assassin","agent","bystander","bystander","bystander","assassin","bystander","bystander","bystander","agent","bystander","agent","bystander","bystander","bystander","agent","agent","bystander"]],"starts":null,"variant":"duet","options":{"policy":"refuse","multi_word":false,"hyphens":false,"no_repeats":false,"own_repeats_only":false,"keywords_in_slot":false,"exact_keywords":false,"tokens":11,"mistakes":2},"game":"duet"},"moves":[],"outcome":null,"info":{}}');
CREATE INDEX rooms_by_age ON rooms (touched);
COMMIT;
PRAGMA user_version = 2;
