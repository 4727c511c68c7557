/** The id of the set that a room begins with. It is apart from the protocol so that a client need not load the schemas. */
export const FIRST_SET = 1;
