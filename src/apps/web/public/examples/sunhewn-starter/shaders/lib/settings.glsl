// Each of these lines is an option. A switch is a bare #define that some #ifdef tests, and it is off if it is
// commented out. Any other option lists its values in square brackets.

#define SHADOWS
#define SHADOW_SOFTNESS 1.0 // [0.0 0.5 1.0 1.5 2.0 3.0]
#define SHADOW_SAMPLES 12 // [1 4 8 12 24]
#define WIND
#define WAVES
#define REFLECTIONS
#define WATER_CLARITY 1.0 // [0.25 0.5 1.0 1.5 2.0 4.0]
#define CLOUD_COVER 0.4 // [0.0 0.2 0.4 0.6 0.8]
#define BLOOM
#define EXPOSURE 1.0 // [0.5 0.75 1.0 1.25 1.5 2.0]
//#define CEL_SHADING

// The game itself reads constants with these names.
const int shadowMapResolution = 2048; // [512 1024 2048 4096]
const float shadowDistance = 96.0; // [48.0 64.0 96.0 128.0 192.0]
const float sunPathRotation = -25.0; // [-40.0 -25.0 -10.0 0.0 10.0 25.0 40.0]
const float shadowDistanceRenderMul = 1.0;
const bool shadowHardwareFiltering = true;
