// Every supported name of the libraries, used as CUDA declares it. Building and linking this is the test.
#include "every_library_name.h"

int main(void) { return 0; }
