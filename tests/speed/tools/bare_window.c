/* The least that an SDL program does to show a frame, by the same quick road as Hedgehop. */
#include <SDL.h>

int main(void)
{
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return 1;
    SDL_Window *window = SDL_CreateWindow("Bare", 0, 0, 1280, 800, 0);
    SDL_Surface *surface = window ? SDL_GetWindowSurface(window) : NULL;
    if (!surface || SDL_FillRect(surface, NULL, 0x202020) != 0 ||
        SDL_UpdateWindowSurface(window) != 0)
        return 1;
    for (SDL_Event event; SDL_WaitEvent(&event) && event.type != SDL_QUIT;)
        continue;
    SDL_Quit();
    return 0;
}
