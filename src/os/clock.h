/* The system's steady clock. */
#pragma once

/* Seconds since some fixed moment. */
double clock_seconds(void);
