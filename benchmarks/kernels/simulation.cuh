// Physics and finance.
#pragma once

#include "common.cuh"

// The pull on each body of the others in its block.
extern "C" __global__ void n_body(float4* pulls, const float4* bodies) {
  __shared__ float4 tile[threads];
  const float4 me = tile[threadIdx.x] = bodies[thread_number()];
  __syncthreads();
  float x = 0, y = 0, z = 0;
#pragma unroll 4
  for (const float4& other : tile) {
    const float dx = other.x - me.x, dy = other.y - me.y, dz = other.z - me.z;
    const float inverse = rsqrtf(dx * dx + dy * dy + dz * dz + 0.01f);
    const float strength = other.w * inverse * inverse * inverse;
    x += dx * strength;
    y += dy * strength;
    z += dz * strength;
  }
  pulls[thread_number()] = make_float4(x, y, z, 0);
}

// One step of a ring of particles in a Morse potential, with a sinusoidal drive.
extern "C" __global__ void morse_ring(float* velocities, const float* places, float time, float width) {
  const float me = places[thread_number()];
  float force = 0.1f * sinf(time + me);
  for (int step = 1; step <= 4; ++step) {
    const float gap = places[blockIdx.x * threads + (threadIdx.x + step) % threads] - me;
    const float distance = sqrtf(gap * gap + 0.25f), decay = expf((1 - distance) / width);
    force += (decay - decay * decay) * gap / distance;
  }
  velocities[thread_number()] = force;
}

extern "C" __global__ void option_prices(float* prices, const float4* options, float rate) {
  const float4 option = options[thread_number()];
  const float spot = option.x, strike = option.y, years = option.z, spread = option.w * sqrtf(years);
  const float upper = (logf(spot / strike) + rate * years) / spread + spread / 2;
  const auto below = [](float x) { return 1 / (1 + expf(x * (-1.5976f - 0.070566f * x * x))); };
  prices[thread_number()] = spot * below(upper) - strike * expf(-rate * years) * below(upper - spread);
}

inline void run_simulation(const Harness& harness) {
  const unsigned blocks = harness.blocks();
  const Array<float> in(size_t{blocks} * threads * 4, 0.5f, 2), out(size_t{blocks} * threads * 4);
  harness.run("morse_ring", out, [&] { morse_ring<<<blocks, threads>>>(out.get(), in.get(), 0.3f, 2); });
  harness.run("option_prices", out, [&] { option_prices<<<blocks, threads>>>(out.get(), in.as<float4>(), 0.03f); });
  harness.run("n_body", out, [&] { n_body<<<blocks, threads>>>(out.as<float4>(), in.as<float4>()); });
}
