#include "app/shell/sentence.h"

#include <ctype.h>
#include <stdio.h>

struct sentence sentence_of(const char *words)
{
    struct sentence sentence;
    snprintf(sentence.text, sizeof sentence.text, "%s", words);
    sentence.text[0] = (char)toupper((unsigned char)words[0]);
    return sentence;
}
