// Preloaded into the game, this makes every sync take 200 ms longer, as on a tired disk.

#include <sys/syscall.h>
#include <unistd.h>

extern "C" int fsync(int descriptor)
{
    usleep(200'000);
    return static_cast<int>(syscall(SYS_fsync, descriptor));
}

extern "C" int fdatasync(int descriptor)
{
    usleep(200'000);
    return static_cast<int>(syscall(SYS_fdatasync, descriptor));
}
