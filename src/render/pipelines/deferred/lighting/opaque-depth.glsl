uniform sampler2D opaqueDepth;
