// Stands in for ffmpeg.exe: copies standard input to the file that the last argument names.

#include <cstdio>
#include <cwchar>

#include <fcntl.h>
#include <io.h>

int wmain(int argc, wchar_t** argv) {
  std::FILE* file = _wfopen(argv[argc - 1] + std::wcslen(L"file:"), L"wb");
  if (file == nullptr) return 1;
  _setmode(_fileno(stdin), _O_BINARY);
  for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) std::putc(byte, file);
  return std::fclose(file);
}
