#include "core/words.h"

struct label words_cell(struct point at)
{
    return label_format("(%d,%d)", at.x, at.y);
}
