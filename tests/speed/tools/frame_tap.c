/* Preloaded into an SDL program, this writes a byte on standard output for each frame shown. */
#include <SDL.h>
#include <dlfcn.h>
#include <unistd.h>

int SDL_UpdateWindowSurface(SDL_Window *window)
{
    int (*update)(SDL_Window *) = (int (*)(SDL_Window *))dlsym(RTLD_NEXT, __func__);
    const int result = update(window);
    return write(STDOUT_FILENO, "", 1) == 1 ? result : -1;
}
