// Every supported name, used as CUDA declares it. Building and linking this is the test.
#include "every_host_name.h"

int main(void) { return 0; }
