// On Windows, Node cannot tell an agent's pipe from a shell's. The system knows who made each, and pith asks
// it through koffi.
import { basename } from "node:path";
import type Koffi from "koffi";

const STD_INPUT_HANDLE = -10;
const PROCESS_QUERY_LIMITED_INFORMATION = 0x1000;
const LONGEST_PATH = 2 ** 15;

function askKernel(fd: number): string | undefined {
  // Not imported, since loading it fails on a processor for which the build has no binary.
  const kernel = (require("koffi") as typeof Koffi).load("kernel32.dll");
  const getStdHandle = kernel.func("void* GetStdHandle(int)");
  const getServerId = kernel.func("int GetNamedPipeServerProcessId(void*, _Out_ uint32*)");
  const openProcess = kernel.func("void* OpenProcess(uint32, int, uint32)");
  const getImageName = kernel.func("int QueryFullProcessImageNameW(void*, uint32, void*, _Inout_ uint32*)");
  const closeHandle = kernel.func("int CloseHandle(void*)");

  // koffi passes an output parameter as a list of one item.
  const pid: [number] = [0];
  if (!getServerId(getStdHandle(STD_INPUT_HANDLE - fd), pid)) return undefined;
  const maker = openProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, pid[0]);
  if (!maker) return undefined;
  const path = Buffer.alloc(2 * LONGEST_PATH);
  const length: [number] = [LONGEST_PATH];
  const isKnown = getImageName(maker, 0, path, length);
  closeHandle(maker);
  return isKnown ? basename(path.toString("utf16le", 0, 2 * length[0])) : undefined;
}

/** The file name of the program that made the pipe behind a standard stream, such as `cmd.exe`. */
export function makerOfPipe(fd: number): string | undefined {
  try {
    return askKernel(fd);
  } catch {
    return undefined;
  }
}
