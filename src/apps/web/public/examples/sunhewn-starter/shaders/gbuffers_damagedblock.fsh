#version 330 compatibility
#include "/program/plain.fsh"
