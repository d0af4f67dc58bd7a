#version 330 compatibility
#define KIND HAND
#include "/program/surface.fsh"
