/* Usage: make_confusables FILE.c
 *
 * Asks ICU what each character can be confused with, and writes the table of confusables.h. */
#include "common/base/base.h"

#include <stdio.h>
#include <string.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/uspoof.h>
#include <unicode/utf8.h>

enum { PROTOTYPE_SIZE = 256 };

/* Gives false for a character that is its own prototype, or that a name never has once it has been
 * decomposed. */
static bool find_prototype(const USpoofChecker *checker, UChar32 character,
                           char prototype[PROTOTYPE_SIZE], UErrorCode *error)
{
    UChar ignored[PROTOTYPE_SIZE];
    if (U_IS_SURROGATE((uint32_t)character) || !u_isdefined(character) ||
        unorm2_getDecomposition(unorm2_getNFDInstance(error), character, ignored, PROTOTYPE_SIZE,
                                error) >= 0)
        return false;
    char text[U8_MAX_LENGTH + 1] = "";
    int32_t length = 0;
    U8_APPEND_UNSAFE((uint8_t *)text, length, (uint32_t)character);
    uspoof_getSkeletonUTF8(checker, 0, text, length, prototype, PROTOTYPE_SIZE, error);
    return U_SUCCESS(*error) && strcmp(prototype, text) != 0;
}

static void write_table(FILE *out, const USpoofChecker *checker, UErrorCode *error)
{
    char prototype[PROTOTYPE_SIZE];
    size_t offset = 0, count = 0, longest = U8_MAX_LENGTH;
    fputs("#include \"server/core/names/confusables.h\"\nconst Confusable confusables[] = {\n",
          out);
    for (UChar32 character = 1; character <= UCHAR_MAX_VALUE; character++) {
        if (!find_prototype(checker, character, prototype, error))
            continue;
        fprintf(out, "{%d, %zu},\n", character, offset);
        offset += strlen(prototype) + 1;
        longest = MAX(longest, strlen(prototype));
        count++;
    }
    fputs("};\nconst char confusable_prototypes[] = {\n", out);
    for (UChar32 character = 1; character <= UCHAR_MAX_VALUE; character++) {
        if (!find_prototype(checker, character, prototype, error))
            continue;
        for (const char *byte = prototype; *byte; byte++)
            fprintf(out, "'\\x%02x', ", (unsigned char)*byte);
        fputs("0,\n", out);
    }
    fprintf(out, "};\nconst size_t confusable_count = %zu, longest_prototype_bytes = %zu;\n", count,
            longest);
}

int main(int argc, char **argv)
{
    FILE *out = argc == 2 ? fopen(argv[1], "w") : NULL;
    if (!out) {
        fputs("Usage: make_confusables FILE.c, which must be writable\n", stderr);
        return EXIT_USAGE;
    }
    UErrorCode error = U_ZERO_ERROR;
    USpoofChecker *checker = uspoof_open(&error);
    if (U_SUCCESS(error))
        write_table(out, checker, &error);
    uspoof_close(checker);
    if (fclose(out) == 0 && U_SUCCESS(error))
        return EXIT_OK;
    fprintf(stderr, "make_confusables: cannot write the table (%s)\n", u_errorName(error));
    return EXIT_FAILED;
}
