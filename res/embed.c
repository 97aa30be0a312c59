/* usage: embed NAME OUTPUT.c FILE...
 * Writes C that defines the files as `const struct resource_set NAME` (see base/resource.h). */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { BYTES_PER_LINE = 64 };

static bool write_resource(FILE *out, const char *path)
{
    FILE *in = fopen(path, "rb");
    if (!in)
        return false;
    const char *slash = strrchr(path, '/');
    fprintf(out, "    {\"%s\",\n\"", slash ? slash + 1 : path);
    size_t size = 0;
    for (int byte; (byte = getc(in)) != EOF;)
        fprintf(out, ++size % BYTES_PER_LINE ? "\\%o" : "\\%o\"\n\"", (unsigned)byte);
    fprintf(out, "\", %zu},\n", size);
    const bool ok = !ferror(in);
    return fclose(in) == 0 && ok;
}

static int fail(const char *path)
{
    perror(path);
    return 1;
}

int main(int argc, char **argv)
{
    if (argc < 4) {
        fputs("usage: embed NAME OUTPUT.c FILE...\n", stderr);
        return 2;
    }
    FILE *out = fopen(argv[2], "w");
    if (!out)
        return fail(argv[2]);
    fputs("#include \"base/resource.h\"\n\nstatic const struct resource items[] = {\n", out);
    for (int i = 3; i < argc; i++)
        if (!write_resource(out, argv[i]))
            return fail(argv[i]);
    fprintf(out, "};\n\nconst struct resource_set %s = {items, %d};\n", argv[1], argc - 3);
    const bool ok = !ferror(out);
    return fclose(out) == 0 && ok ? 0 : fail(argv[2]);
}
