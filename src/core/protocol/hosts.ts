const LOOPBACK = /^(localhost|.+\.localhost|(::ffff:)?127(\.\d+){3}|::1|\[::1\])$/
const PRIVATE = /^(10\.\d+|172\.(1[6-9]|2\d|3[01])|192\.168|169\.254)\.\d+\.\d+$|\.local$/

/** A name or address that means "this device" on every device. */
export const isLoopback = (host: string): boolean => LOOPBACK.test(host)

/** A private IPv4 address or a `.local` name, which mean nothing outside one network. */
export const isPrivate = (host: string): boolean => PRIVATE.test(host)

/** Whether another device could open this address: not a file, and not `localhost`. */
export const isForOthers = (address: string): boolean =>
  address.startsWith('http') && !isLoopback(new URL(address).hostname)
