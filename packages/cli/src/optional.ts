import { causeOf } from "./status.js";

/** Undefined if the package is not installed. One that is installed and broken is an error. */
export async function importOptional<Module>(
  name: string,
  loading: Promise<Module>,
): Promise<Module | undefined> {
  try {
    return await loading;
  } catch (error) {
    if (Object(error).code === "ERR_MODULE_NOT_FOUND" && causeOf(error).includes(`'${name}'`))
      return undefined;
    throw error;
  }
}
