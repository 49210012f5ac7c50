#include "base/choices.h"

int choice_index(Choices *choices, const char *name)
{
    for (int i = 0; choices(i); i++)
        if (strcmp(choices(i), name) == 0)
            return i;
    return NO_CHOICE;
}

void choices_list(Choices *choices, const char *separator, Text *text)
{
    for (int i = 0; choices(i); i++)
        text_add(text, "%s%s", i ? separator : "", choices(i));
}
