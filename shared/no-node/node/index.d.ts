// Stands in for Node's types, which @types/papaparse asks for. With the real ones, code here
// could use `process` or `Buffer`, pass the type check, and fail in a browser.
export {};
