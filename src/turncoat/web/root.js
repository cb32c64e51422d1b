/**
 * The address of one of the client's files. The build puts shared code at the top, as this file is.
 * @param {string} path
 */
export const fileAddress = (path) => new URL(path, import.meta.url).href;
