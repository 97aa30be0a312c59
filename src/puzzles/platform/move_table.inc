/* The one table of moves: an initialiser for an array of struct move_rule, in the order of enum
 * platform_move. It has a file to itself so that the fast solver can be compiled against it. */
#define JUMP (1 << BROTHER_JUMP)
#define HOPPERS (1 << BROTHER_HOP | JUMP)
#define SKIPPERS (1 << BROTHER_SKIP | JUMP)
#define ALL (HOPPERS | SKIPPERS)
#define HELD STANCE_HELD
#define AT_LADDER (STANCE_IN_LADDER | STANCE_ABOVE_LADDER)

/* key              name               who       needs  flourish, cells */
{"fall",            "Fall",            ALL,      STANCE_FALLING,   0, 1, {{0, 1}}, true},
{"walk-left",       "Walk left",       ALL,      HELD,             0, 1, {{-1, 0}}, false},
{"walk-right",      "Walk right",      ALL,      HELD,             0, 1, {{1, 0}}, false},
{"climb-up",        "Climb up",        ALL,      STANCE_IN_LADDER, 0, 1, {{0, -1}}, false},
{"climb-down",      "Climb down",      ALL,      AT_LADDER,        0, 1, {{0, 1}}, false},
{"hop-up",          "Hop up",          HOPPERS,  HELD, 1, 1, {{0, -1}}, false},
{"hop-left",        "Hop left",        HOPPERS,  HELD, 2, 2, {{0, -1}, {-1, -1}}, false},
{"hop-right",       "Hop right",       HOPPERS,  HELD, 2, 2, {{0, -1}, {1, -1}}, false},
{"skip-left",       "Skip left",       SKIPPERS, HELD, 2, 2, {{-1, 0}, {-2, 0}}, false},
{"skip-right",      "Skip right",      SKIPPERS, HELD, 2, 2, {{1, 0}, {2, 0}}, false},
{"long-jump-left",  "Long jump left",  JUMP,     HELD, 5, 3, {{-1, 0}, {-2, 0}, {-3, 0}}, false},
{"long-jump-right", "Long jump right", JUMP,     HELD, 5, 3, {{1, 0}, {2, 0}, {3, 0}}, false},
{"high-jump-left",  "High jump left",  JUMP,     HELD, 5, 4, {{-1, 0}, {0, -1}, {-1, -1}, {-2, -1}}, false},
{"high-jump-right", "High jump right", JUMP,     HELD, 5, 4, {{1, 0}, {0, -1}, {1, -1}, {2, -1}}, false},
{"spring-jump",     "Spring jump",     JUMP,     HELD, 5, 2, {{0, -1}, {0, -2}}, false},

#undef JUMP
#undef HOPPERS
#undef SKIPPERS
#undef ALL
#undef HELD
#undef AT_LADDER
