# Builds ../warp_reduce for AMD. Meson has no HIP language, so a generator runs hipcc.
project('warp_reduce', 'cpp', default_options: ['cpp_std=c++17'])

cuda_to_hip = dependency('cuda-to-hip')
cflags = run_command('pkg-config', '--cflags', 'cuda-to-hip', check: true).stdout()

# pkg-config escapes the spaces in a path with backslashes.
flags = cuda_to_hip.get_variable('device_flags').split()
foreach flag : cflags.replace('\\ ', '<space>').split()
  flags += flag.replace('<space>', ' ')
endforeach

hipcc = generator(
  find_program('hipcc'),
  arguments: ['-O3', '-fPIC', '--offload-arch=gfx942', '--offload-arch=gfx1100', flags,
              '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
  output: '@BASENAME@.o',
  depfile: '@BASENAME@.d',
)

executable('warp_reduce', hipcc.process('../warp_reduce/warp_reduce.cu'), dependencies: cuda_to_hip,
           link_language: 'cpp')
