#version 330 compatibility
#define KIND SURFACE
#include "/program/surface.fsh"
