/** A worker with this name is the host. */
export const HOST_NAME = 'host';
