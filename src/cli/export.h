/* `hedgehop export`, for both programs: each brings the encoders that it links. */
#pragma once

#include "cli/cli.h"
#include "export/export.h"

/* A picture format with no encoder is handed to hedgehop-gui. */
enum status export_run(int argc, char **argv, diagram_encoder *const encoders[EXPORT_FORMAT_COUNT]);
